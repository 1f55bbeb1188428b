//===- Aggregation.h - From readings to results ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_AGGREGATION_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_AGGREGATION_H

#include "Measure/Counter.h"

namespace llvm::exegesis {

enum class AggregationMode { Min, Max, Mean, Median, MinVariance, All };

/// The values of all of \p Readings, in order.
std::vector<double> poolValues(ArrayRef<Reading> Readings);

/// First across runs: single values are pooled, but of readings with several
/// values only the one with the lowest variance is kept (the first, in a tie).
/// Then \p Mode reduces what was kept to one value; MinVariance gives all of
/// it, and All gives every value of every run. Empty if no reading has a value.
std::vector<double> aggregate(ArrayRef<Reading> Readings, AggregationMode Mode);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_AGGREGATION_H
