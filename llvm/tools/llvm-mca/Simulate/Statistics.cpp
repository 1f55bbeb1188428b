//===- Statistics.cpp - Dispatch, scheduler, retire and register counts ---===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulate/Observer.h"

namespace llvm::mca {

static const HWInstructionDispatchedEvent *
asDispatch(const HWInstructionEvent &Event) {
  return Event.Type == HWInstructionEvent::Dispatched
             ? static_cast<const HWInstructionDispatchedEvent *>(&Event)
             : nullptr;
}

namespace {

/// The entries of a queue in use, sampled as each cycle ends.
class Gauge {
public:
  explicit Gauge(Counters &Sums) : Sums(&Sums), Sum(Sums.add()) {}

  void sample() {
    (*Sums)[Sum] += InUse;
    Maximum = std::max(Maximum, InUse);
  }
  Occupancy result(uint64_t Capacity, const Summary &Totals) const {
    return {Capacity, uint64_t(Maximum),
            std::max(0.0, double(int64_t((*Sums)[Sum])) / Totals.TotalCycles)};
  }

  /// Below zero while a wide instruction that has retired is still dispatched.
  int InUse = 0;
  int Maximum = 0;

private:
  Counters *Sums;
  size_t Sum;
};

class DispatchObserver final : public Observer {
public:
  explicit DispatchObserver(Counters &Sums)
      : Sums(Sums), Stalls(Sums.add(HWStallEvent::LastGenericEvent)),
        Dispatched(Sums) {}

  using Observer::onEvent;
  void onEvent(const HWStallEvent &Event) override {
    if (Event.Type < HWStallEvent::LastGenericEvent)
      ++Sums[Stalls + Event.Type];
  }
  void onEvent(const HWInstructionEvent &Event) override {
    if (const auto *Dispatch = asDispatch(Event))
      Dispatched.count(Dispatch->MicroOpcodes);
  }
  void onCycleEnd() override { Dispatched.endCycle(); }

  void report(Simulation &Result) override {
    auto Count = [&](unsigned Type) { return Sums[Stalls + Type]; };
    Result.Dispatch = {{Count(HWStallEvent::RegisterFileStall),
                        Count(HWStallEvent::RetireControlUnitStall),
                        Count(HWStallEvent::SchedulerQueueFull),
                        Count(HWStallEvent::LoadQueueFull),
                        Count(HWStallEvent::StoreQueueFull),
                        Count(HWStallEvent::DispatchGroupStall),
                        Count(HWStallEvent::CustomBehaviourStall)},
                       Dispatched.result()};
  }

private:
  Counters &Sums;
  size_t Stalls;
  CycleHistogram Dispatched;
};

class SchedulerObserver final : public Observer {
public:
  explicit SchedulerObserver(ObserverContext Context)
      : Model(Context.Code.model()), Issued(Context.Sums) {
    for (unsigned R = 0; R < Model.getNumProcResourceKinds(); ++R)
      Queues.emplace_back(Context.Sums);
    if (Model.hasExtraProcessorInfo()) {
      LoadQueue = Model.getExtraProcessorInfo().LoadQueueID;
      StoreQueue = Model.getExtraProcessorInfo().StoreQueueID;
    }
  }

  using Observer::onEvent;
  void onEvent(const HWInstructionEvent &Event) override {
    const Instruction &Inst = *Event.IR.getInstruction();
    if (Event.Type == HWInstructionEvent::Issued)
      Issued.count(Inst.getNumMicroOps());
    else if (Event.Type == HWInstructionEvent::Executed)
      changeMemoryQueues(Inst, -1);
    // A wide instruction is dispatched over several cycles.
    else if (asDispatch(Event) &&
             std::exchange(LastDispatched, Event.IR.getSourceIndex()) !=
                 Event.IR.getSourceIndex())
      changeMemoryQueues(Inst, 1);
  }
  void onReservedBuffers(const InstRef &, ArrayRef<unsigned> Buffers) override {
    changeBuffers(Buffers, 1);
  }
  void onReleasedBuffers(const InstRef &, ArrayRef<unsigned> Buffers) override {
    changeBuffers(Buffers, -1);
  }
  void onCycleEnd() override {
    Issued.endCycle();
    for (Gauge &Queue : Queues)
      Queue.sample();
  }

  void appendState(StateWords &State) const override {
    for (const Gauge &Queue : Queues)
      State.push_back(Queue.InUse);
  }

  void report(Simulation &Result) override {
    SchedulerStatistics &Stats = Result.Scheduling.emplace();
    Stats.MicroOpsIssued = Issued.result();
    for (auto [R, Queue] : enumerate(Queues)) {
      Stats.AnyQueueUsed |= Queue.Maximum > 0;
      if (const MCProcResourceDesc &Desc = *Model.getProcResource(R);
          Desc.BufferSize > 0)
        Stats.Queues.push_back(
            {Desc.Name, Queue.result(Desc.BufferSize, Result.Totals)});
    }
  }

private:
  void changeMemoryQueues(const Instruction &Inst, int Change) {
    if (LoadQueue && Inst.getMayLoad())
      Queues[LoadQueue].InUse += Change;
    if (StoreQueue && Inst.getMayStore())
      Queues[StoreQueue].InUse += Change;
  }
  void changeBuffers(ArrayRef<unsigned> Buffers, int Change) {
    for (unsigned Buffer : Buffers)
      if (Buffer != LoadQueue && Buffer != StoreQueue)
        Queues[Buffer].InUse += Change;
  }

  const MCSchedModel &Model;
  CycleHistogram Issued;
  std::vector<Gauge> Queues;
  unsigned LoadQueue = 0, StoreQueue = 0;
  unsigned LastDispatched = ~0u;
};

class RetireObserver final : public Observer {
public:
  explicit RetireObserver(ObserverContext Context)
      : Model(Context.Code.model()), Retired(Context.Sums),
        Entries(Context.Sums) {}

  using Observer::onEvent;
  void onEvent(const HWInstructionEvent &Event) override {
    if (const auto *Dispatch = asDispatch(Event)) {
      Entries.InUse += Dispatch->MicroOpcodes;
    } else if (Event.Type == HWInstructionEvent::Retired) {
      Entries.InUse -= Event.IR.getInstruction()->getNumMicroOps();
      Retired.count(1);
    }
  }
  void onCycleEnd() override {
    Retired.endCycle();
    Entries.sample();
  }

  void appendState(StateWords &State) const override {
    State.push_back(Entries.InUse);
  }

  void report(Simulation &Result) override {
    unsigned Capacity = Model.hasExtraProcessorInfo()
                            ? Model.getExtraProcessorInfo().ReorderBufferSize
                            : 0;
    Result.Retire = {
        Retired.result(),
        Entries.result(Capacity ? Capacity : Model.MicroOpBufferSize,
                       Result.Totals)};
  }

private:
  const MCSchedModel &Model;
  CycleHistogram Retired;
  Gauge Entries;
};

class RegisterFileObserver final : public Observer {
public:
  explicit RegisterFileObserver(ObserverContext Context)
      : Sums(Context.Sums), Files(1) {
    const MCSchedModel &Model = Context.Code.model();
    if (Model.hasExtraProcessorInfo()) {
      const MCExtraProcessorInfo &Extra = Model.getExtraProcessorInfo();
      for (unsigned I = 1; I < Extra.NumRegisterFiles; ++I) {
        RegisterFileStatistics &Stats = Files.emplace_back().Stats;
        Stats.Name = Extra.RegisterFiles[I].Name;
        Stats.PhysicalRegisters = Extra.RegisterFiles[I].NumPhysRegs;
      }
    }
    for (File &F : Files)
      F.Counts = Sums.add(NumCounts);
  }

  using Observer::onEvent;
  void onEvent(const HWInstructionEvent &Event) override {
    if (const auto *Dispatch = asDispatch(Event)) {
      for (auto [F, Used] : zip(Files, Dispatch->UsedPhysRegs)) {
        Sums[F.Counts + Mappings] += Used;
        F.InUse += Used;
        F.Stats.MaxMappingsUsed =
            std::max<uint64_t>(F.Stats.MaxMappingsUsed, F.InUse);
      }
      countMoves(*Event.IR.getInstruction());
    } else if (Event.Type == HWInstructionEvent::Retired) {
      for (auto [F, Freed] :
           zip(Files, static_cast<const HWInstructionRetiredEvent &>(Event)
                          .FreedPhysRegs))
        F.InUse -= Freed;
    }
  }
  void onCycleEnd() override {
    for (File &F : Files)
      F.Stats.MaxMovesEliminatedPerCycle =
          std::max(F.Stats.MaxMovesEliminatedPerCycle,
                   std::exchange(F.EliminatedNow, 0));
  }

  void appendState(StateWords &State) const override {
    for (const File &F : Files)
      State.push_back(F.InUse);
  }

  void report(Simulation &Result) override {
    for (File &F : Files) {
      F.Stats.MappingsCreated = Sums[F.Counts + Mappings];
      F.Stats.OptimizableMoves = Sums[F.Counts + Moves];
      F.Stats.MovesEliminated = Sums[F.Counts + Eliminated];
      F.Stats.ZeroMoves = Sums[F.Counts + Zeros];
      Result.RegisterFiles.push_back(F.Stats);
    }
  }

private:
  enum { Mappings, Moves, Eliminated, Zeros, NumCounts };
  struct File {
    RegisterFileStatistics Stats;
    size_t Counts = 0;
    unsigned InUse = 0;
    uint64_t EliminatedNow = 0;
  };

  void countMoves(const Instruction &Inst) {
    if (!Inst.isOptimizableMove() || Inst.getDefs().empty() ||
        Inst.getDefs().size() != Inst.getUses().size())
      return;
    File &F = Files[Inst.getDefs().front().getRegisterFileID()];
    for (auto [Write, Read] : zip(Inst.getDefs(), reverse(Inst.getUses()))) {
      ++Sums[F.Counts + Moves];
      Sums[F.Counts + Eliminated] += Write.isEliminated();
      F.EliminatedNow += Write.isEliminated();
      Sums[F.Counts + Zeros] += Write.isWriteZero() && Read.isReadZero();
    }
  }

  Counters &Sums;
  std::vector<File> Files;
};

} // namespace

std::unique_ptr<Observer> observeDispatch(ObserverContext Context) {
  return std::make_unique<DispatchObserver>(Context.Sums);
}

std::unique_ptr<Observer> observeScheduler(ObserverContext Context) {
  return std::make_unique<SchedulerObserver>(Context);
}

std::unique_ptr<Observer> observeRetirement(ObserverContext Context) {
  return std::make_unique<RetireObserver>(Context);
}

std::unique_ptr<Observer> observeRegisterFiles(ObserverContext Context) {
  return std::make_unique<RegisterFileObserver>(Context);
}

} // namespace llvm::mca
