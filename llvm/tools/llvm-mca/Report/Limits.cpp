//===- Limits.cpp - What bounds a loop's speed ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Limits.h"
#include "Report/CriticalCycle.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MCA/HardwareUnits/RegisterFile.h"

namespace llvm::mca {
namespace {

/// Finds dependencies by renaming a few iterations in the library's own
/// register file, so that they are the ones that the simulation sees.
class Renaming {
public:
  explicit Renaming(const Block &Code);

  std::vector<Dependency> Edges;
  std::vector<bool> Eliminated;

private:
  void rename(unsigned Index);
  void addEdge(unsigned FromIndex, unsigned ToIndex, int Cycles);
  /// The writes whose values \p Read waits for.
  SmallVector<WriteRef, 4> findProducers(ReadState &Read);
  unsigned latency(unsigned Index, const WriteState &Write) const {
    return Eliminated[Index % Code.size()] ? 0 : Write.getLatency();
  }

  const Block &Code;
  unsigned LastIteration;
  RegisterFile Registers;
  std::vector<Instruction> Copies;
  DenseMap<const WriteState *, unsigned> Writers;
  /// An eliminated move or exchange only passes values on.
  DenseMap<const WriteState *, SmallVector<WriteRef, 4>> PassedOn;
};

} // namespace

Renaming::Renaming(const Block &Code)
    : Eliminated(Code.size()), Code(Code),
      Registers(Code.model(), Code.CPU.registers()) {
  // Moves can hand a value down through several iterations.
  bool HasMoves = any_of(Code.Instructions, [](const auto &Inst) {
    return Inst->isOptimizableMove();
  });
  LastIteration = HasMoves && Code.size() < 1000 ? 4 : 1;
  Copies.reserve((LastIteration + 1) * Code.size());
  for (unsigned Index = 0; Index < (LastIteration + 1) * Code.size(); ++Index)
    rename(Index);
  for (auto [Position, Producers] : enumerate(Code.Memory))
    for (unsigned Distance : Producers) {
      unsigned Iterations =
          (Distance + Code.size() - 1 - Position) / Code.size();
      unsigned From = Position + Iterations * Code.size() - Distance;
      Edges.push_back({From, unsigned(Position),
                       Code.Instructions[From]->getLatency(), Iterations,
                       true});
    }
}

void Renaming::addEdge(unsigned FromIndex, unsigned ToIndex, int Cycles) {
  if (ToIndex / Code.size() == LastIteration && FromIndex != ToIndex)
    Edges.push_back({FromIndex % Code.size(), ToIndex % Code.size(),
                     unsigned(std::max(Cycles, 0)),
                     LastIteration - FromIndex / Code.size()});
}

SmallVector<WriteRef, 4> Renaming::findProducers(ReadState &Read) {
  SmallVector<WriteRef, 4> Pending, Finished, Producers;
  if (Read.isIndependentFromDef())
    return {};
  // This tells the read its register file and whether it reads zero.
  Registers.addRegisterRead(Read, *Code.Subtarget);
  Registers.collectWrites(*Code.Subtarget, Read, Pending, Finished);
  for (const WriteRef &Write : Pending)
    if (auto Passed = PassedOn.find(Write.getWriteState());
        Passed != PassedOn.end())
      append_range(Producers, Passed->second);
    else
      Producers.push_back(Write);
  sort(Producers, [](const WriteRef &A, const WriteRef &B) {
    return A.getSourceIndex() < B.getSourceIndex();
  });
  return Producers;
}

void Renaming::rename(unsigned Index) {
  Instruction &Inst =
      Copies.emplace_back(*Code.Instructions[Index % Code.size()]);
  SmallVector<SmallVector<WriteRef, 4>, 4> Producers;
  for (ReadState &Read : Inst.getUses())
    for (const WriteRef &Write : Producers.emplace_back(findProducers(Read))) {
      int Advance = Code.Subtarget->getReadAdvanceCycles(
          &Code.classOf(Inst), Read.getDescriptor().UseIndex,
          Write.getWriteResourceID());
      addEdge(Write.getSourceIndex(), Index,
              int(latency(Write.getSourceIndex(), *Write.getWriteState())) -
                  Advance);
    }

  bool IsEliminated = Eliminated[Index % Code.size()] =
      Code.model().isOutOfOrder() && Inst.isOptimizableMove() &&
      !Inst.getDefs().empty() && !Inst.getUses().empty() &&
      Registers.canEliminateMove(Inst.getDefs().front(), Inst.getUses().front(),
                                 Inst.getUses().front().getRegisterFileID());
  if (IsEliminated && Inst.getDefs().size() == Producers.size())
    for (auto [Write, Sources] : zip(reverse(Inst.getDefs()), Producers))
      PassedOn[&Write] = Sources;
  SmallVector<unsigned, 4> Allocated(Registers.getNumRegisterFiles());
  for (WriteState &Write : Inst.getDefs()) {
    Registers.addRegisterWrite(WriteRef(Index, &Write), Allocated);
    Writers[&Write] = Index;
    // A write to part of a register finishes after the write to the rest.
    if (const WriteState *Rest = Write.getDependentWrite())
      addEdge(Writers[Rest], Index,
              int(latency(Writers[Rest], *Rest)) - int(Write.getLatency()) + 1);
  }
}

static std::string listMnemonics(ArrayRef<unsigned> Instructions,
                                 ArrayRef<std::string> Text) {
  constexpr size_t MaxListed = 3;
  SmallMapVector<StringRef, unsigned, 8> Counts;
  for (unsigned Position : Instructions)
    ++Counts[getToken(Text[Position]).first];
  SmallVector<std::string, 4> Parts;
  for (auto [Mnemonic, Count] : Counts.getArrayRef().take_front(MaxListed))
    Parts.push_back((Count > 1 ? utostr(Count) + "x " : "") + Mnemonic.str());
  return join(Parts, ", ") + (Counts.size() > MaxListed ? ", ..." : "");
}

static Limit describeChain(const CriticalCycle &Cycle,
                           ArrayRef<std::string> Text) {
  Limit Result{Limit::Chain, Cycle.CyclesPerIteration};
  for (const Dependency &Edge : Cycle.Edges) {
    Result.Instructions.push_back(Edge.From);
    Result.ThroughMemory |= Edge.ThroughMemory;
  }
  Result.Description =
      listMnemonics(Result.Instructions, Text) +
      (Result.ThroughMemory ? " chain through memory" : " chain");
  return Result;
}

static Limit findInOrderStalls(std::vector<Dependency> Edges,
                               ArrayRef<std::string> Text) {
  unsigned Size = Text.size();
  for (unsigned Position = 0; Position < Size; ++Position)
    Edges.push_back({Position, (Position + 1) % Size, 0, Position + 1 == Size});
  CriticalCycle Cycle = findCriticalCycle(Size, Edges);
  Limit Result{Limit::InOrder, Cycle.CyclesPerIteration};
  for (const Dependency &Edge : Cycle.Edges)
    if (Edge.Cycles)
      Result.Instructions.push_back(Edge.From);
  Result.Description =
      "in-order wait for " + listMnemonics(Result.Instructions, Text);
  return Result;
}

/// Writes "SKLPort0", "SKLPort1" as "SKLPort0/1".
static std::string abbreviate(ArrayRef<StringRef> Names) {
  StringRef Stem = Names.front().rtrim("0123456789");
  std::string Text = Names.front().str();
  for (StringRef Name : Names.drop_front()) {
    if (Name.rtrim("0123456789") == Stem && Name != Stem)
      Name.consume_front(Stem);
    Text += "/" + Name.str();
  }
  return Text;
}

static Limit findBusiestResource(const Block &Code,
                                 const std::vector<bool> &Eliminated) {
  const ResourceTable &Resources = Code.Resources;
  SmallMapVector<uint64_t, uint64_t, 16> CyclesByUnits;
  for (auto [Position, Inst] : enumerate(Code.Instructions))
    for (const auto &[Mask, Usage] : Inst->getDesc().Resources)
      CyclesByUnits[ResourceTable::members(Mask)] +=
          Eliminated[Position] ? 0 : Usage.size();

  // Work that only a set of units can do bounds the loop, however it is shared.
  Limit Result{Limit::Resource, 0};
  uint64_t Busiest = 0;
  for (unsigned R = 1; R < Resources.model().getNumProcResourceKinds(); ++R) {
    uint64_t Units = ResourceTable::members(Resources.mask(R)), Cycles = 0;
    for (auto [Needed, Count] : CyclesByUnits)
      Cycles += Needed & ~Units ? 0 : Count;
    double PerUnit = Cycles ? double(Cycles) / Resources.countUnits(Units) : 0;
    if (PerUnit > Result.Cycles ||
        (PerUnit == Result.Cycles && popcount(Units) < popcount(Busiest))) {
      Result.Cycles = PerUnit;
      Busiest = Units;
    }
  }
  if (!Busiest)
    return Result;
  forEachBit(Busiest, [&](uint64_t Bit) {
    Result.Units.push_back(Resources.describe(Bit).Name);
  });
  for (auto [Position, Inst] : enumerate(Code.Instructions))
    if (!Eliminated[Position] &&
        any_of(Inst->getDesc().Resources, [&](const auto &Use) {
          return Use.second.size() &&
                 !(ResourceTable::members(Use.first) & ~Busiest);
        }))
      Result.Instructions.push_back(Position);
  Result.Description = abbreviate(Result.Units);
  return Result;
}

std::vector<Limit> findLimits(const Block &Code, unsigned DispatchWidth,
                              ArrayRef<std::string> Text) {
  Renaming Renamed(Code);
  std::vector<Limit> Limits;
  if (CriticalCycle Cycle = findCriticalCycle(Code.size(), Renamed.Edges);
      !Cycle.Edges.empty())
    Limits.push_back(describeChain(Cycle, Text));
  if (Limit Busiest = findBusiestResource(Code, Renamed.Eliminated);
      Busiest.Cycles)
    Limits.push_back(std::move(Busiest));

  double MicroOps = 0;
  for (const auto &Inst : Code.Instructions)
    MicroOps += Inst->getNumMicroOps();
  bool InOrder = !Code.model().isOutOfOrder();
  Limits.push_back(
      {Limit::Dispatch,
       MicroOps / (InOrder ? Code.model().IssueWidth : DispatchWidth),
       {},
       {},
       false,
       "dispatch width"});

  if (Code.FetchTicks)
    Limits.push_back({Limit::Fetch,
                      double(Code.FetchTicks) / Block::TicksPerCycle,
                      {},
                      {},
                      false,
                      "instruction fetch"});

  auto Tighter = [](const Limit &A, const Limit &B) {
    return A.Cycles > B.Cycles;
  };
  stable_sort(Limits, Tighter);
  // Every chain is also such a wait, so this only counts if it is worse.
  if (InOrder)
    if (Limit Stalls = findInOrderStalls(std::move(Renamed.Edges), Text);
        Tighter(Stalls, Limits.front()))
      Limits.insert(Limits.begin(), std::move(Stalls));
  return Limits;
}

} // namespace llvm::mca
