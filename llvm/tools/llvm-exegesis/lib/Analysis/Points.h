//===- Points.h - Records as points in space ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_POINTS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_POINTS_H

#include "Benchmark/BenchmarkReader.h"

namespace llvm::exegesis {

enum class MemoryFilter { All, RegisterOnly, MemoryOnly };

enum class PointState {
  Measured,
  /// The record has an error.
  Failed,
  /// The record has neither an error nor measurements.
  Empty,
  Filtered,
};

struct Point {
  const StoredBenchmark *Record;
  /// That of the first instruction, with variants resolved.
  unsigned SchedClass;
  PointState State;
  /// What is clustered: a value for each axis. Empty if the record lacks some.
  SmallVector<double, 1> Coordinates;
  /// What is compared with the model: the least value of each key. Only
  /// measured points have any.
  SmallVector<double, 1> Values;

  const MCInst &instruction() const { return Record->Instructions.front(); }
  bool isMeasured() const { return State == PointState::Measured; }
  bool hasError() const {
    return State == PointState::Failed || State == PointState::Empty;
  }
  /// Why a point with an error has no values.
  StringRef error() const {
    return State == PointState::Empty ? StringRef("no measurements")
                                      : StringRef(Record->Error);
  }
};

/// The records of one mode.
struct PointSet {
  BenchmarkMode Mode;
  /// The distinct measurement keys.
  std::vector<StringRef> Keys;
  /// The keys as the records list them, repeats included, if all list them
  /// alike; otherwise the same as Keys.
  std::vector<StringRef> Axes;
  std::vector<Point> Points;
};

/// Fails if two records of \p Mode measure different keys. The result refers to
/// \p Benchmarks.
Expected<PointSet> collectPoints(const BenchmarkSet &Benchmarks,
                                 BenchmarkMode Mode, MemoryFilter Filter);

std::vector<StringRef> listKeys(const Benchmark &Record);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_POINTS_H
