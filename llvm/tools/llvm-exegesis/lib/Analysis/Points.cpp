//===- Points.cpp - Records as points in space ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analysis/Points.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Machine/SchedClass.h"
#include <cmath>

using namespace llvm;
using namespace llvm::exegesis;

std::vector<StringRef> exegesis::listKeys(const Benchmark &Record) {
  std::vector<StringRef> Keys;
  for (const Measurement &Measured : Record.Measurements)
    Keys.push_back(Measured.Key);
  return Keys;
}

static PointState getState(const Benchmark &Record, MemoryFilter Filter,
                           const MCInstrInfo &InstrInfo) {
  auto UsesMemory = [&](const MCInst &Inst) {
    const MCInstrDesc &Desc = InstrInfo.get(Inst.getOpcode());
    return Desc.mayLoad() || Desc.mayStore();
  };
  if (Filter != MemoryFilter::All && any_of(Record.Instructions, UsesMemory) !=
                                         (Filter == MemoryFilter::MemoryOnly))
    return PointState::Filtered;
  if (!Record.Error.empty())
    return PointState::Failed;
  return Record.Measurements.empty() ? PointState::Empty : PointState::Measured;
}

static bool listsKeys(const Point &P, ArrayRef<StringRef> Keys) {
  return equal(
      P.Record->Measurements, Keys,
      [](const Measurement &M, StringRef Key) { return M.Key == Key; });
}

static Error missingKey(StringRef Key, const Point &With,
                        const Point &Without) {
  return createStringError(Without.Record->Where.str() +
                           ": the record does not measure '" + Key +
                           "', but that at " + With.Record->Where.str() +
                           " does; analyze them separately");
}

/// Fills Set.Keys, from \p First, and the values of the measured points.
static Error reduceToKeys(PointSet &Set, const Point &First) {
  DenseMap<StringRef, unsigned> IndexOf;
  for (StringRef Key : listKeys(*First.Record))
    if (IndexOf.try_emplace(Key, Set.Keys.size()).second)
      Set.Keys.push_back(Key);

  for (Point &P : Set.Points) {
    if (!P.isMeasured())
      continue;
    P.Values.assign(Set.Keys.size(), HUGE_VAL);
    for (const Measurement &Measured : P.Record->Measurements) {
      auto Found = IndexOf.find(Measured.Key);
      if (Found == IndexOf.end())
        return missingKey(Measured.Key, P, First);
      double &Least = P.Values[Found->second];
      Least = std::min(Least, Measured.PerInstructionValue);
    }
    for (auto [Key, Value] : zip(Set.Keys, P.Values))
      if (Value == HUGE_VAL)
        return missingKey(Key, First, P);
  }
  return Error::success();
}

static void placeOnAxes(PointSet &Set, const Point &First) {
  Set.Axes = listKeys(*First.Record);
  bool Alike = all_of(Set.Points, [&](const Point &P) {
    return !P.isMeasured() || listsKeys(P, Set.Axes);
  });
  if (!Alike)
    Set.Axes = Set.Keys;
  for (Point &P : Set.Points) {
    if (!listsKeys(P, Set.Axes)) {
      P.Coordinates = P.Values;
      continue;
    }
    P.Coordinates.reserve(Set.Axes.size());
    for (const Measurement &Measured : P.Record->Measurements)
      P.Coordinates.push_back(Measured.PerInstructionValue);
  }
}

Expected<PointSet> exegesis::collectPoints(const BenchmarkSet &Benchmarks,
                                           BenchmarkMode Mode,
                                           MemoryFilter Filter) {
  const perf::Machine &M = *Benchmarks.Machine;
  PointSet Set{Mode};
  for (const StoredBenchmark &Record : Benchmarks.Records)
    if (Record.Mode == Mode)
      Set.Points.push_back(
          {&Record, perf::resolveSchedClass(M, Record.Instructions.front()),
           getState(Record, Filter, M.instrInfo())});

  auto First = find_if(Set.Points, std::mem_fn(&Point::isMeasured));
  if (First == Set.Points.end())
    return std::move(Set);
  if (Error E = reduceToKeys(Set, *First))
    return std::move(E);
  placeOnAxes(Set, *First);
  return std::move(Set);
}
