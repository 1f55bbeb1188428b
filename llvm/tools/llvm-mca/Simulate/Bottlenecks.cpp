//===- Bottlenecks.cpp - Why the back end fell behind ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulate/DelayGraph.h"
#include "Simulate/Observer.h"

namespace llvm::mca {
namespace {

using Cause = BottleneckAnalysis::Cause;

class BottleneckObserver final : public Observer {
public:
  explicit BottleneckObserver(ObserverContext Context)
      : Resources(Context.Code.Resources), Feed(Context.Feed),
        Sums(Context.Sums), BlockSize(Context.Code.size()),
        Iterations(Feed.total() / BlockSize), Cycles(Sums.add(NumReasons)),
        ResourceCycles(Sums.add(Resources.model().getNumProcResourceKinds())),
        LatestUsers(Resources.units().size()), Graph(BlockSize, Sums) {}

  void onEvent(const HWStallEvent &) override { Analysis.SawStall = true; }
  void onEvent(const HWPressureEvent &Event) override;
  void onEvent(const HWInstructionEvent &Event) override;
  void onCycleEnd() override;
  void appendState(StateWords &State) const override;
  void report(Simulation &Result) override;

private:
  enum Reason { Resource, Register, Memory, Data, Any, NumReasons };
  /// For how many cycles an instruction waited, by the first three reasons.
  using Waits = std::array<unsigned, Memory + 1>;
  struct UnitUser {
    unsigned Index = 0;
    unsigned Cycles = 0;
  };

  bool isBusy(const UnitUser &User) const {
    return User.Cycles && Live.contains(User.Index);
  }
  void recordDelays(const HWInstructionIssuedEvent &Event);

  const ResourceTable &Resources;
  const FeedStage &Feed;
  Counters &Sums;
  const unsigned BlockSize, Iterations;
  const size_t Cycles, ResourceCycles;
  std::array<bool, NumReasons> SeenThisCycle = {};
  /// Instructions between dispatch and execution.
  DenseMap<uint64_t, Waits> Live;
  std::vector<UnitUser> LatestUsers;
  DelayGraph Graph;
  BottleneckAnalysis Analysis;
};

} // namespace

void BottleneckObserver::onEvent(const HWPressureEvent &Event) {
  Reason Why = Event.Reason == HWPressureEvent::RESOURCES       ? Resource
               : Event.Reason == HWPressureEvent::REGISTER_DEPS ? Register
                                                                : Memory;
  SeenThisCycle[Why] = SeenThisCycle[Any] = true;
  SeenThisCycle[Data] |= Why != Resource;

  forEachBit(Event.ResourceMask, [&](uint64_t Bit) {
    forEachBit(ResourceTable::members(Resources.mask(Resources.resource(Bit))),
               [&](uint64_t Member) {
                 ++Sums[ResourceCycles + Resources.resource(Member)];
               });
  });
  for (const InstRef &IR : Event.AffectedInstructions)
    if (Why != Resource ||
        Lo_32(IR.getInstruction()->getCriticalResourceMask() &
              Event.ResourceMask))
      ++Live[IR.getSourceIndex()][Why];
}

void BottleneckObserver::recordDelays(const HWInstructionIssuedEvent &Event) {
  const Instruction &Inst = *Event.IR.getInstruction();
  unsigned Index = Event.IR.getSourceIndex();
  Waits Waited = Live.lookup(Index);
  auto AddDelay = [&](unsigned From, Cause Kind, uint64_t Key, unsigned Latency,
                      Reason Why) {
    Graph.addDelay(From % BlockSize, Index % BlockSize, Kind, Key,
                   Latency + 2 * Waited[Why]);
  };

  forEachBit(Inst.getCriticalResourceMask(), [&](uint64_t Bit) {
    const MCProcResourceDesc &Desc = Resources.describe(Bit);
    if (Desc.SubUnitsIdxBegin)
      return;
    for (const UnitUser &User :
         ArrayRef(LatestUsers)
             .slice(Resources.firstUnit(Resources.resource(Bit)),
                    Desc.NumUnits))
      if (isBusy(User))
        AddDelay(User.Index, Cause::Resource, Bit, User.Cycles, Resource);
  });
  if (const CriticalDependency &Dep = Inst.getCriticalRegDep(); Dep.Cycles)
    AddDelay(Dep.IID, Cause::Register, Dep.RegID, Dep.Cycles, Register);
  if (const CriticalDependency &Dep = Inst.getCriticalMemDep(); Dep.Cycles)
    AddDelay(Dep.IID, Cause::Memory, 0, Dep.Cycles, Memory);

  for (const auto &[Ref, Held] : Event.UsedResources)
    LatestUsers[Resources.column(Ref)] = {Index, Held.getNumerator()};
}

void BottleneckObserver::onEvent(const HWInstructionEvent &Event) {
  unsigned Index = Event.IR.getSourceIndex();
  if (Event.Type == HWInstructionEvent::Dispatched) {
    Live.try_emplace(Index);
  } else if (Event.Type == HWInstructionEvent::Executed) {
    Live.erase(Index);
  } else if (Event.Type == HWInstructionEvent::Issued) {
    recordDelays(static_cast<const HWInstructionIssuedEvent &>(Event));
    if (Index + 1 == Feed.total())
      Analysis.CriticalSequence = Graph.findCriticalSequence(Iterations);
  }
}

void BottleneckObserver::onCycleEnd() {
  for (auto [Why, Seen] : enumerate(SeenThisCycle))
    Sums[Cycles + Why] += std::exchange(Seen, false);
}

void BottleneckObserver::appendState(StateWords &State) const {
  for (const UnitUser &User : LatestUsers) {
    State.push_back(isBusy(User) ? User.Cycles : 0);
    if (isBusy(User))
      State.push_back(Feed.fetched() - User.Index);
  }
  for (unsigned Index = Feed.oldest(); Index != Feed.fetched(); ++Index)
    if (const Instruction &Inst = Feed.at(Index).Inst;
        Inst.isDispatched() || Inst.isPending() || Inst.isReady())
      append_range(State, Live.lookup(Index));
}

void BottleneckObserver::report(Simulation &Result) {
  Analysis.PressureCycles = Sums[Cycles + Any];
  Analysis.ResourceCycles = Sums[Cycles + Resource];
  Analysis.DataCycles = Sums[Cycles + Data];
  Analysis.RegisterCycles = Sums[Cycles + Register];
  Analysis.MemoryCycles = Sums[Cycles + Memory];
  const MCSchedModel &Model = Resources.model();
  for (unsigned R = 0; R < Model.getNumProcResourceKinds(); ++R)
    if (uint64_t Busy = Sums[ResourceCycles + R])
      Analysis.Resources.push_back({Model.getProcResource(R)->Name, Busy});
  for (BottleneckAnalysis::Edge &E : Analysis.CriticalSequence)
    if (E.Kind == Cause::Resource)
      E.Name = Resources.describe(E.Key).Name;
  Result.Bottlenecks = std::move(Analysis);
}

std::unique_ptr<Observer> observeBottlenecks(ObserverContext Context) {
  return std::make_unique<BottleneckObserver>(Context);
}

} // namespace llvm::mca
