//===- Statistics.cpp - Summaries of a list of numbers --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/Statistics.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"

using namespace llvm;

static SmallVector<double, 32> sorted(ArrayRef<double> Values) {
  SmallVector<double, 32> Copy(Values);
  std::sort(Copy.begin(), Copy.end());
  return Copy;
}

double exegesis::mean(ArrayRef<double> Values) {
  return sum_of(Values) / Values.size();
}

double exegesis::populationVariance(ArrayRef<double> Values) {
  double Mean = mean(Values), Sum = 0;
  for (double Value : Values)
    Sum += (Value - Mean) * (Value - Mean);
  return Sum / Values.size();
}

double exegesis::quantile(ArrayRef<double> Values, double Fraction) {
  SmallVector<double, 32> Sorted = sorted(Values);
  double Position = Fraction * (Sorted.size() - 1);
  size_t Below = Position, Above = std::min(Below + 1, Sorted.size() - 1);
  return Sorted[Below] + (Position - Below) * (Sorted[Above] - Sorted[Below]);
}

double exegesis::lowestLevel(ArrayRef<double> Values) {
  double Ceiling = quantile(Values, 0.03) * 1.03;
  return median(to_vector(make_filter_range(
      Values, [&](double Value) { return Value <= Ceiling; })));
}

double exegesis::interquartileMean(ArrayRef<double> Values) {
  size_t Quarter = Values.size() / 4;
  return mean(
      ArrayRef<double>(sorted(Values)).drop_front(Quarter).drop_back(Quarter));
}
