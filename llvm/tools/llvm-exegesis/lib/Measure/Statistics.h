//===- Statistics.h - Summaries of a list of numbers ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// No list may be empty.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_STATISTICS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_STATISTICS_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm::exegesis {

double mean(ArrayRef<double> Values);
double populationVariance(ArrayRef<double> Values);

/// The value that has \p Fraction of the others below it, interpolated.
double quantile(ArrayRef<double> Values, double Fraction);
inline double median(ArrayRef<double> Values) { return quantile(Values, 0.5); }

/// The center of the lowest group of values, ignoring a few strays below it.
double lowestLevel(ArrayRef<double> Values);

/// The mean without the lowest and the highest quarter.
double interquartileMean(ArrayRef<double> Values);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_STATISTICS_H
