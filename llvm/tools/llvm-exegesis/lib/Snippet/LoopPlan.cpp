//===- LoopPlan.cpp - How to run a compiler's x86-64 loop -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Snippet/LoopPlan.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/Sequence.h"
#include <set>

using namespace llvm;
using namespace llvm::exegesis;

static constexpr uint64_t CacheLine = 64, PageSize = 4096;

LoopPlan::LoopPlan(const Encoder &Enc, ArrayRef<MCInst> Body)
    : Enc(Enc), Body(Body), Tracer(Enc, Body) {
  for (auto [Index, Value] : enumerate(Initial))
    Value = 0x1240'0000 + Index * ArraySpacing;
  shrinkStrides();
  MaxTrips = countTripsInCache();
}

LoopPlan::Strides LoopPlan::findStrides(const GeneralValues &Values) const {
  // The first trip may still use what an earlier trip would have computed.
  std::vector<TripTrace> Trace = Tracer.trace(Values, 3);
  Strides Found;
  for (auto [Before, After] : zip(Trace[1].Addresses, Trace[2].Addresses))
    Found.push_back(Before && After ? std::optional<int64_t>(*After - *Before)
                                    : std::nullopt);
  return Found;
}

/// A register that sets a stride, like a matrix's row size, must be small.
void LoopPlan::shrinkStrides() {
  for (uint64_t &Value : Initial) {
    Strides Before = findStrides(Initial);
    uint64_t Large = std::exchange(Value, CacheLine);
    if (findStrides(Initial) == Before)
      Value = Large;
  }
}

/// Adds trips until their lines crowd a cache set or their pages crowd the TLB.
/// The limits leave a margin on any current x86-64 core.
uint64_t LoopPlan::countTripsInCache() const {
  constexpr uint64_t MinTrips = 8, TripLimit = 1024, InstructionLimit = 100'000;
  constexpr uint64_t MaxPages = 40, MaxLinesInSet = 6, MaxLines = 256;
  std::set<uint64_t> Lines, Pages;
  std::array<uint64_t, PageSize / CacheLine> LinesInSet = {};
  uint64_t Trips = 0;
  for (const TripTrace &Trip :
       Tracer.trace(Initial, std::min(TripLimit,
                                      InstructionLimit / (Body.size() + 1)))) {
    bool Crowded = false;
    for (std::optional<uint64_t> Address : Trip.Addresses)
      if (Address && Lines.insert(*Address / CacheLine).second) {
        Pages.insert(*Address / PageSize);
        Crowded |=
            ++LinesInSet[*Address % PageSize / CacheLine] > MaxLinesInSet;
      }
    if (Crowded || Pages.size() > MaxPages || Lines.size() > MaxLines)
      break;
    ++Trips;
  }
  return std::max(Trips, MinTrips);
}

std::optional<GeneralValues> LoopPlan::valuesForTrips(uint64_t Trips) const {
  std::vector<TripTrace> Plain = Tracer.trace(Initial, Trips);
  if (!Plain.back().Tested)
    return std::nullopt;

  std::optional<GeneralValues> Found;
  for (size_t Index : seq(Initial.size())) {
    GeneralValues Values = Initial;
    ++Values[Index];
    TripTrace Nudged = Tracer.trace(Values, 2).back();
    if (!Nudged.Tested || !Plain[1].Tested || Nudged.Tested == Plain[1].Tested)
      continue;
    APInt Effect = APInt(64, *Nudged.Tested) - *Plain[1].Tested;
    Values[Index] = Initial[Index] -
                    APInt(64, *Plain.back().Tested).sdiv(Effect).getZExtValue();

    std::vector<TripTrace> Tuned = Tracer.trace(Values, Trips);
    auto Exit =
        find_if(Tuned, [](const TripTrace &T) { return T.Tested == 0; });
    if (Exit + 1 != Tuned.end() || findStrides(Values) != findStrides(Initial))
      continue;
    // Moving the bound is better than moving the data.
    if (Tuned.back().Addresses == Plain.back().Addresses)
      return Values;
    if (all_of(Tuned.front().Addresses, [](std::optional<uint64_t> Address) {
          return !Address || (*Address >= 1 << 20 && isUInt<40>(*Address));
        }))
      Found = Values;
  }
  return Found;
}

std::vector<uint64_t> LoopPlan::variables(const GeneralValues &Values) const {
  std::vector<TripTrace> Trace = Tracer.trace(Values, 2);
  std::set<uint64_t> Found;
  for (auto [Inst, First, Second] :
       zip(Body, Trace[0].Addresses, Trace[1].Addresses))
    if (First && First == Second && Enc.describe(Inst.getOpcode()).mayStore())
      Found.insert(alignDown(*First, sizeof(uint64_t)));
  return {Found.begin(), Found.end()};
}
