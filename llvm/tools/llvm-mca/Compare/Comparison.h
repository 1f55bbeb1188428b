//===- Comparison.h - Inputs side by side ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef COMPARE_COMPARISON_H
#define COMPARE_COMPARISON_H

#include "Report/RegionReport.h"

namespace llvm::mca {

struct ComparisonEntry {
  /// Null if this input has no such region.
  RegionReport *Report = nullptr;
  /// Of the verdict's cycles, from the baseline's. Positive is slower.
  std::optional<double> ChangePercent;
  std::optional<double> MeasuredChangePercent;

  const Verdict &verdict() const { return *Report->Judgement; }
};

/// One line of the statistics, with a value per input.
struct Statistic {
  enum Direction { Neutral, LowerIsBetter, HigherIsBetter };

  std::string Label;
  /// Its name in JSON and CSV.
  std::string Key;
  unsigned Decimals;
  Direction Better;
  SmallVector<std::optional<double>, 4> Values;

  std::optional<double> changePercent(unsigned Input) const;
};

struct RegionComparison {
  std::string Name;
  /// One per input. The first is the baseline.
  SmallVector<ComparisonEntry, 2> Entries;
  /// Whether changes are per element; else they are per iteration.
  bool PerElement = false;
  /// No input tells the elements' size, so bytes stand in for them.
  bool CountsBytes = false;

  std::vector<Statistic> statistics() const;
  /// The `<total>` row of the wait times.
  std::vector<Statistic> waitTimes() const;
  /// Per iteration, for the units that any input uses.
  std::vector<Statistic> pressure(ArrayRef<InputReport> Inputs) const;
};

struct Comparison {
  ArrayRef<InputReport> Inputs;
  /// The model behind the verdicts.
  ModelKind Model;
  /// The baseline's regions in order, then those that only others have.
  std::vector<RegionComparison> Regions;
  /// The slowdown in percent that fails the gate, if there is one.
  std::optional<double> Threshold;
  /// Each says why the gate fails.
  std::vector<std::string> GateFailures;

  /// The region's name, or failing that its number.
  std::string label(size_t Region) const;
};

/// Pairs regions by name, and unnamed ones by position. Every region must have
/// a verdict. A single input keeps its minor loops. A verdict that lacks its
/// elements per iteration may get them from its partner.
Comparison compare(MutableArrayRef<InputReport> Inputs, ModelKind Model,
                   std::optional<double> Threshold);

} // namespace llvm::mca

#endif // COMPARE_COMPARISON_H
