//===- FrontEnd.cpp - What happens before the scheduler -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model/Draft.h"
#include <cmath>

namespace llvm::mca {

using perf::Mechanism;

/// A prefix on a line of its own is part of the next instruction.
static void dropPrefixes(Draft &D) {
  for (auto [Described, T] : zip(D.Described, D.Timings))
    if (Described.Kind == Effects::Prefix) {
      T.eliminate();
      T.Class.NumMicroOps = 0;
    }
}

static void eliminateMoves(Draft &D) {
  for (unsigned Position = 0; Position < D.size(); ++Position) {
    Effects::Kinds Kind = D.Described[Position].Kind;
    Timing &T = D.Timings[Position];
    bool Eliminated = (Kind == Effects::GeneralMove &&
                       D.has(Mechanism::EliminatesGeneralMoves)) ||
                      (Kind == Effects::VectorMove &&
                       D.has(Mechanism::EliminatesVectorMoves));
    if (!Eliminated || (!T.latency() && T.Holds.empty()))
      continue;
    T.eliminate();
    if (!D.Plain.Instructions[Position]->isOptimizableMove())
      D.explain(Position, "move eliminated");
  }
}

/// A NOP takes a slot in the renamer, or shares one, and nothing else.
static void dropNops(Draft &D) {
  std::optional<double> PerCycle = D.value(Mechanism::NopsPerCycle);
  if (!PerCycle)
    return;
  double Slots = D.Model.resources().model().IssueWidth / *PerCycle,
         Owed = 0.25;
  for (unsigned Position = 0; Position < D.size(); ++Position) {
    if (D.Described[Position].Kind != Effects::Nop)
      continue;
    Timing &T = D.Timings[Position];
    T.eliminate();
    Owed += Slots;
    T.Class.NumMicroOps = unsigned(Owed);
    Owed -= T.Class.NumMicroOps;
  }
}

/// Pushes and pops only change an offset in the front end. The next instruction
/// to read the stack pointer first needs a micro-op that adds the offset in.
static void synchronizeStack(Draft &D) {
  long Cycles = std::lround(D.value(Mechanism::StackSyncLatency).value_or(0));
  bool HasOffset = false;
  // The first pass finds what the previous iteration left.
  for (unsigned Step = 0; Cycles && Step < 2 * D.size(); ++Step) {
    unsigned Position = Step % D.size();
    const Effects &Described = D.Described[Position];
    if (Described.NamesStackPointer && Described.Accesses.empty() &&
        std::exchange(HasOffset, false) && Step >= D.size() &&
        Described.ReadsStackPointer) {
      Timing &T = D.Timings[Position];
      T.Class.NumMicroOps += 1;
      T.setLatency(T.latency() + Cycles);
      D.explain(Position, "synchronizes the stack pointer");
    }
    HasOffset |= Described.UsesStackEngine;
  }
}

/// LLVM counts a load or a store's address as a micro-op of its own.
static void fuseMemoryOperands(Draft &D) {
  for (unsigned Position = 0;
       D.has(Mechanism::FusesMemoryOperands) && Position < D.size();
       ++Position) {
    const Instruction &Inst = *D.Plain.Instructions[Position];
    const Effects &Described = D.Described[Position];
    Timing &T = D.Timings[Position];
    if (Described.Accesses.empty())
      continue;
    // With an index and three operands, the two halves part again.
    bool Unlaminates =
        Described.Accesses.front().Address.Second && !Inst.getMayStore() &&
        D.Plain.CPU.instrInfo().getName(Inst.getOpcode()).starts_with("V") &&
        D.Plain.CPU.instrInfo()
                .get(Inst.getOpcode())
                .getOperandConstraint(1, MCOI::TIED_TO) < 0;
    int Saved = Unlaminates ? 0
                            : Inst.getMayLoad() + Inst.getMayStore() +
                                  Described.UsesStackEngine;
    int Least = Inst.getMayLoad() && Inst.getMayStore() ? 2 : 1;
    T.Class.NumMicroOps = std::max(T.Class.NumMicroOps - Saved,
                                   std::min<int>(Least, T.Class.NumMicroOps));
  }
}

void modelRenaming(Draft &D) {
  dropPrefixes(D);
  eliminateMoves(D);
  dropNops(D);
  synchronizeStack(D);
  fuseMemoryOperands(D);
}

static bool feeds(const Instruction &First, const Instruction &Second) {
  return any_of(First.getDefs(), [&](const WriteState &Write) {
    return any_of(Second.getUses(), [&](const ReadState &Read) {
      return Read.getRegisterID() == Write.getRegisterID();
    });
  });
}

static bool fuses(const Draft &D, unsigned Second) {
  Effects::Kinds Before = D.Described[Second - 1].Kind,
                 After = D.Described[Second].Kind;
  bool KindsFuse = After == Effects::ConditionalBranch
                       ? (Before == Effects::Compare &&
                          D.has(Mechanism::FusesCompareAndBranch)) ||
                             (Before == Effects::Arithmetic &&
                              D.has(Mechanism::FusesArithmeticAndBranch))
                       : Before == Effects::AESRound &&
                             After == Effects::AESMix &&
                             D.has(Mechanism::FusesAES);
  return KindsFuse && D.Timings[Second - 1].Class.NumMicroOps &&
         feeds(*D.Plain.Instructions[Second - 1],
               *D.Plain.Instructions[Second]);
}

void modelFusion(Draft &D) {
  for (unsigned Position = 1; Position < D.size(); ++Position) {
    if (!fuses(D, Position))
      continue;
    Timing &First = D.Timings[Position - 1], &Second = D.Timings[Position];
    // The pair runs where the branch would.
    if (D.Described[Position].Kind == Effects::ConditionalBranch &&
        D.Described[Position - 1].Accesses.empty())
      First.Holds = Second.Holds;
    Second.eliminate();
    Second.Class.NumMicroOps = 0;
    D.explain(Position, "fused with the instruction before it");
  }
}

/// A loop's last fetch is partly wasted, so nine instructions at eight a cycle
/// take two cycles.
double findFetchCycles(const Draft &D) {
  if (!D.isLoop())
    return 0;
  double Fetched = 0, MicroOps = 0;
  for (const Timing &T : D.Timings) {
    Fetched += T.Class.NumMicroOps > 0;
    MicroOps += T.Class.NumMicroOps;
  }
  double Cycles = std::max(
      std::ceil(Fetched / D.value(Mechanism::FetchWidth).value_or(HUGE_VAL)),
      D.value(Mechanism::ShortestLoopCycles).value_or(0));
  return Cycles > MicroOps / D.Model.resources().model().IssueWidth ? Cycles
                                                                    : 0;
}

} // namespace llvm::mca
