//===- MemoryDependencies.cpp - Loads that wait for stores ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A load waits until the stores that it reads have executed, so a store's
// latency is set to make the round trip come out right.
//
// On x86 the load's own latency first moves from the result to the address
// operands, as a negative read advance. That lets a renamed round trip be
// shorter than a load. It also mends chains through a load-and-operate
// instruction, which the pipeline cannot start before its other operand's
// producer has issued.
//
//===----------------------------------------------------------------------===//

#include "Model/Draft.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

namespace llvm::mca {

using perf::Mechanism;

namespace {

struct Forwarding {
  const TracedAccess *Store, *Load;
  enum { Renamed, Forwarded, Failed } Kind;
};

} // namespace

static bool canRename(const Access &Store, const Access &Load) {
  return !Store.InVectorRegister && !Load.InVectorRegister && !Store.IsGlobal &&
         Load.Bytes >= 4 && Store.Bytes >= 4 &&
         Store.Address.First == Load.Address.First && !Store.Address.Second &&
         !Load.Address.Second;
}

static std::vector<Forwarding> findForwardings(const Draft &D,
                                               const AddressTrace &Trace) {
  auto Renames = [&](const TracedAccess &Load) {
    const Effects &Described = D.Described[Load.Position];
    bool OnStack = Described.NamesStackPointer || Described.UsesStackEngine;
    return D.value(Mechanism::RenamedForwardingLatency) &&
           (D.isLoop() || OnStack || !D.has(Mechanism::RenamesOnlyInLoops));
  };
  std::vector<Forwarding> Found;
  for (auto [Load, Before] : zip(Trace.fromEnd(0), Trace.fromEnd(1)))
    for (unsigned Source : Load.Sources) {
      const TracedAccess &Store = Trace.Accesses[Source];
      // A meeting that the iteration before did not have is a coincidence.
      if (!is_contained(Before.Sources, Source - Trace.fromEnd(0).size()))
        continue;
      bool Covers =
          Load.Sources.size() == 1 && Load.What->Bytes <= Store.What->Bytes &&
          Load.Address - Store.Address <= Store.What->Bytes - Load.What->Bytes;
      bool Renamed = Renames(Load) && Load.Address == Store.Address &&
                     canRename(*Store.What, *Load.What);
      Found.push_back({&Store, &Load,
                       !Covers   ? Forwarding::Failed
                       : Renamed ? Forwarding::Renamed
                                 : Forwarding::Forwarded});
    }
  return Found;
}

/// The part of an instruction's latency that is its load.
static unsigned loadCycles(const Draft &D, unsigned Position) {
  const Timing &T = D.Timings[Position];
  if (D.Described[Position].Kind == Effects::PlainLoad ||
      !D.Plain.CPU.triple().isX86())
    return T.latency();
  unsigned Cycles = T.lateOperandCycles() ? T.lateOperandCycles()
                                          : D.Plain.model().LoadLatency;
  return std::min(Cycles, T.latency() ? T.latency() - 1 : 0);
}

static void moveLoadLatencyToAddress(Draft &D, unsigned Position,
                                     unsigned Cycles, int AddressDelay) {
  const Instruction &Inst = *D.Plain.Instructions[Position];
  ArrayRef<MCOperandInfo> Operands =
      D.Plain.CPU.instrInfo().get(Inst.getOpcode()).operands();
  Timing &T = D.Timings[Position];
  T.setLatency(T.latency() - Cycles);
  T.Advances.clear();
  for (const ReadState &Read : Inst.getUses()) {
    const ReadDescriptor &Operand = Read.getDescriptor();
    if (AddressDelay && unsigned(Operand.OpIndex) < Operands.size() &&
        Operands[Operand.OpIndex].OperandType == MCOI::OPERAND_MEMORY)
      T.Advances.push_back({Operand.UseIndex, 0, -AddressDelay});
  }
}

static std::optional<double> roundTrip(const Draft &D, const Forwarding &F) {
  if (F.Kind == Forwarding::Renamed)
    return D.value(Mechanism::RenamedForwardingLatency);
  if (F.Kind == Forwarding::Failed &&
      D.value(Mechanism::FailedForwardingLatency))
    return D.value(Mechanism::FailedForwardingLatency);
  return D.value(F.Store->What->InVectorRegister ||
                         F.Load->What->InVectorRegister
                     ? Mechanism::VectorForwardingLatency
                     : Mechanism::ForwardingLatency);
}

/// A barrier waits for the accesses since the last one, and they for it.
static void orderBarriers(Draft &D) {
  std::optional<unsigned> LastBarrier;
  SmallVector<unsigned, 16> Since;
  for (unsigned Step = 0; Step < 2 * D.size(); ++Step) {
    const Instruction &Inst = *D.Plain.Instructions[Step % D.size()];
    if (!Inst.isMemOp())
      continue;
    bool IsBarrier = Inst.isALoadBarrier() || Inst.isAStoreBarrier();
    if (Step >= D.size() && LastBarrier) {
      D.Memory[Step - D.size()].push_back(Step - *LastBarrier);
      for (unsigned Earlier : ArrayRef(Since).take_back(IsBarrier ? 16 : 0))
        D.Memory[Step - D.size()].push_back(Step - Earlier);
    }
    Since.push_back(Step);
    if (IsBarrier) {
      LastBarrier = Step;
      Since.clear();
    }
  }
}

/// A load that is not forwarded waits for its stores to commit, and they commit
/// only after the last such load has retired. So these stalls never overlap.
static void serializeFailures(Draft &D, ArrayRef<Forwarding> Forwardings) {
  SmallVector<unsigned, 4> FailedLoads;
  for (const Forwarding &F : Forwardings)
    if (F.Kind == Forwarding::Failed)
      FailedLoads.push_back(F.Load->Position);
  for (const Forwarding &F : Forwardings) {
    if (F.Kind != Forwarding::Failed)
      continue;
    unsigned Store = F.Store->Position;
    const unsigned *Next = lower_bound(FailedLoads, Store);
    unsigned Distance = Next == FailedLoads.begin()
                            ? Store + D.size() - FailedLoads.back()
                            : Store - Next[-1];
    if (!is_contained(D.Memory[Store], Distance))
      D.Memory[Store].push_back(Distance);
  }
}

void modelMemoryDependencies(Draft &D, const AddressTrace &Trace) {
  std::vector<Forwarding> Forwardings = findForwardings(D, Trace);
  std::vector<std::optional<int>> Reads(D.size());
  for (const Forwarding &F : Forwardings)
    Reads[F.Load->Position] = F.Kind;

  // What is left of each load in its instruction's latency, and what it was.
  std::vector<unsigned> LoadLeft(D.size()), LoadWas(D.size());
  for (unsigned Position = 0; Position < D.size(); ++Position) {
    const Instruction &Inst = *D.Plain.Instructions[Position];
    if (!Inst.getMayLoad() || D.Described[Position].Accesses.empty())
      continue;
    LoadLeft[Position] = LoadWas[Position] = loadCycles(D, Position);
    bool Operates = D.Timings[Position].lateOperandCycles() &&
                    D.Plain.model().isOutOfOrder();
    if (D.Plain.CPU.triple().isX86() && (Reads[Position] || Operates))
      moveLoadLatencyToAddress(
          D, Position, std::exchange(LoadLeft[Position], 0),
          Reads[Position] == Forwarding::Renamed ? 0 : LoadWas[Position]);
  }

  std::vector<std::optional<long>> StoreLatency(D.size());
  for (const Forwarding &F : Forwardings) {
    unsigned Store = F.Store->Position, Load = F.Load->Position;
    // Without a figure, a round trip is the model's store and then its load.
    unsigned Operation =
        D.Described[Store].Kind == Effects::PlainStore || !F.Store->What->Loads
            ? 0
            : std::max(D.Timings[Store].latency(), 2u) - 1;
    long Cycles = 0.4 + roundTrip(D, F).value_or(D.Timings[Store].latency() -
                                                 Operation + LoadWas[Load]);
    // A renamed trip measures a cycle even if it is free, as stores take turns.
    long Total =
        (F.Kind == Forwarding::Renamed ? std::max(Cycles - 1, 0L) : Cycles) +
        Operation;
    StoreLatency[Store] =
        std::max(StoreLatency[Store].value_or(0), Total - long(LoadLeft[Load]));
    D.Memory[Load].push_back(F.Load->Index - F.Store->Index);
    D.explain(Load,
              formatv("reads what instruction {0} stored ({1}, {2} cycles)",
                      Store,
                      F.Kind == Forwarding::Renamed  ? "renamed"
                      : F.Kind == Forwarding::Failed ? "not forwarded"
                                                     : "forwarded",
                      Cycles));
  }
  for (auto [T, Cycles, Inst] :
       zip(D.Timings, StoreLatency, D.Plain.Instructions)) {
    if (!Cycles)
      continue;
    // An entry after those of the registers delays the instruction alone.
    unsigned Registers = std::max<unsigned>(Inst->getDesc().Writes.size(), 1);
    T.setLatency(std::min<long>(T.latency(), *Cycles));
    T.Results.resize(std::max<size_t>(T.Results.size(), Registers),
                     {int16_t(T.latency()), 0});
    T.Results.push_back({int16_t(*Cycles), 0});
  }
  if (D.value(Mechanism::FailedForwardingLatency))
    serializeFailures(D, Forwardings);
  orderBarriers(D);
}

} // namespace llvm::mca
