//===- Loads.cpp - What LLVM's tables cannot say of loads -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model/Draft.h"
#include "llvm/ADT/BitVector.h"
#include <cmath>

namespace llvm::mca {

using perf::Mechanism;

static void delayScaledIndexes(Draft &D) {
  long Extra = std::lround(D.value(Mechanism::ScaledIndexLatency).value_or(0));
  for (auto [Position, Described, T] : enumerate(D.Described, D.Timings)) {
    if (!Extra || !Described.hasScaledIndex() ||
        !Described.Accesses.front().Loads)
      continue;
    // Every result comes later, and the other operands are needed later.
    for (MCWriteLatencyEntry &Result : T.Results)
      Result.Cycles += Extra;
    for (MCReadAdvanceEntry &Advance : T.Advances)
      Advance.Cycles += Advance.Cycles > 0 ? Extra : 0;
    D.explain(Position, "scaled index, +" + Twine(Extra));
  }
}

/// Some models send vector loads and stores through one pair of units, where
/// the CPU does two loads beside a store.
static void separateVectorStores(Draft &D) {
  std::optional<double> PerCycle = D.value(Mechanism::VectorAccessesPerCycle);
  if (!PerCycle)
    return;
  const MCSchedModel &Model = D.Model.resources().model();
  auto IsVector = [](const Effects &Described, bool Stores) {
    return Described.Accesses.size() == 1 &&
           Described.Accesses.front().InVectorRegister &&
           Described.Accesses.front().Stores == Stores;
  };
  BitVector TooNarrow(Model.getNumProcResourceKinds());
  for (auto [Described, T] : zip(D.Described, D.Timings))
    if (IsVector(Described, /*Stores=*/false))
      for (const MCWriteProcResEntry &Hold : T.Holds)
        TooNarrow[Hold.ProcResourceIdx] =
            Model.getProcResource(Hold.ProcResourceIdx)->NumUnits < *PerCycle;
  for (auto [Described, T] : zip(D.Described, D.Timings))
    if (Described.Kind == Effects::PlainStore &&
        IsVector(Described, /*Stores=*/true))
      erase_if(T.Holds, [&](const MCWriteProcResEntry &Hold) {
        return TooNarrow[Hold.ProcResourceIdx];
      });
}

/// A vector that is loaded in halves leaves no unit for another.
static void limitWideLoads(Draft &D) {
  if (!D.Model.wideLoad())
    return;
  for (auto [Described, T] : zip(D.Described, D.Timings))
    for (const Access &A : Described.Accesses)
      if (uint16_t Cycles = A.Bytes / *D.value(Mechanism::LoadBytesPerCycle);
          Cycles && A.Loads && A.InVectorRegister)
        T.Holds.push_back({uint16_t(*D.Model.wideLoad()), Cycles, 0});
}

void modelLoads(Draft &D) {
  delayScaledIndexes(D);
  separateVectorStores(D);
  limitWideLoads(D);
}

} // namespace llvm::mca
