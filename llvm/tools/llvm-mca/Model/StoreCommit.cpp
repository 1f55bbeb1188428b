//===- StoreCommit.cpp - How fast stores reach the cache ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model/Draft.h"
#include <cmath>

namespace llvm::mca {

using perf::Mechanism;

static constexpr double CacheLineBytes = 64;

/// Per iteration. Consecutive stores to nearby bytes commit together, so what a
/// store costs depends on its neighbours' addresses.
static double commitCycles(const Draft &D, const AddressTrace &Trace) {
  uint64_t SpanBytes =
      D.value(Mechanism::StoreMergeBytes).value_or(CacheLineBytes);
  double PerGroup = 1 / D.value(Mechanism::StoresPerCycle).value_or(1);
  size_t PerIteration = Trace.fromEnd(0).size();
  double Cycles = 0;
  bool RepeatsNarrowStore = false;
  uint64_t Span = 0;
  for (auto [Number, A] : enumerate(Trace.Accesses)) {
    if (!A.What->Stores)
      continue;
    uint64_t First = A.Address / SpanBytes,
             Last = First +
                    (A.Address % SpanBytes + std::max(A.What->Bytes, 1u) - 1) /
                        SpanBytes;
    bool StartsGroup = std::exchange(Span, Last) != First;
    // The first iteration has no store before it.
    if (Number < PerIteration)
      continue;
    Cycles += PerGroup * (StartsGroup + Last - First);
    RepeatsNarrowStore |=
        A.What->Bytes < 4 &&
        Trace.Accesses[Number - PerIteration].Address == A.Address;
  }
  Cycles /= Trace.Iterations - 1;
  // A narrow store waits for the last one to its word, while others go on. The
  // penalty is measured beside one other store.
  if (RepeatsNarrowStore && Cycles)
    return std::max(Cycles,
                    2 * PerGroup +
                        D.value(Mechanism::NarrowStorePenalty).value_or(0));
  return Cycles;
}

void modelStoreCommit(Draft &D, const AddressTrace &Trace) {
  std::optional<unsigned> Commit = D.Model.storeCommit();
  if (!Commit)
    return;
  unsigned Together =
      D.Model.resources().model().getProcResource(*Commit)->NumUnits;

  auto Stores = make_filter_range(
      Trace.fromEnd(0), [](const TracedAccess &A) { return A.What->Stores; });
  size_t NumStores = std::distance(Stores.begin(), Stores.end());
  if (!NumStores)
    return;

  // Each store holds one of the units for a whole number of cycles.
  double Share = commitCycles(D, Trace) * Together / NumStores, Owed = 0.5;
  for (const TracedAccess &A : Stores) {
    Timing &T = D.Timings[A.Position];
    if (D.Described[A.Position].Kind == Effects::PlainStore &&
        !A.What->InVectorRegister)
      T.speedUpTo(1.0 / Together, D.Model.resources());
    Owed += Share;
    uint16_t Cycles = std::max(1.0, std::floor(Owed));
    Owed -= Cycles;
    if (T.Class.NumMicroOps)
      T.Holds.push_back({uint16_t(*Commit), Cycles, 0});
  }
}

} // namespace llvm::mca
