//===- Aggregation.cpp - From readings to results -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/Aggregation.h"
#include "Measure/Statistics.h"

using namespace llvm;
using namespace llvm::exegesis;

std::vector<double> exegesis::poolValues(ArrayRef<Reading> Readings) {
  std::vector<double> Values;
  for (const Reading &R : Readings)
    append_range(Values, R.Values);
  return Values;
}

static std::vector<double> keepAcrossRuns(ArrayRef<Reading> Readings) {
  const Reading *Steadiest = nullptr;
  double Lowest = 0;
  for (const Reading &R : Readings) {
    // Fewer values have no variance, and would always win.
    if (R.Values.size() < 2)
      continue;
    if (double Variance = populationVariance(R.Values);
        !Steadiest || Variance < Lowest) {
      Steadiest = &R;
      Lowest = Variance;
    }
  }
  return Steadiest ? Steadiest->Values : poolValues(Readings);
}

std::vector<double> exegesis::aggregate(ArrayRef<Reading> Readings,
                                        AggregationMode Mode) {
  std::vector<double> Kept = Mode == AggregationMode::All
                                 ? poolValues(Readings)
                                 : keepAcrossRuns(Readings);
  if (Kept.empty())
    return Kept;
  switch (Mode) {
  case AggregationMode::Min:
    return {*min_element(Kept)};
  case AggregationMode::Max:
    return {*max_element(Kept)};
  case AggregationMode::Mean:
    return {mean(Kept)};
  case AggregationMode::Median:
    return {median(Kept)};
  case AggregationMode::MinVariance:
  case AggregationMode::All:
    break;
  }
  return Kept;
}
