//===- Counter.h - A source of readings -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_COUNTER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_COUNTER_H

#include "Snippet/Workload.h"

namespace llvm::exegesis {

/// What one run of a workload gave.
struct Reading {
  /// Events per snippet. Most counters give one value; one that times each trip
  /// of a loop gives any number, even none.
  std::vector<double> Values;
  /// Validation events per snippet, in the order asked for.
  std::vector<double> Validation;
  /// Samples that the kernel dropped, and times that it paused sampling.
  uint64_t LostSamples = 0, Throttles = 0;
};

class Counter {
public:
  virtual ~Counter() = default;

  /// For a record's `info`.
  virtual StringRef name() const = 0;

  /// Runs \p W \p Runs times, leaving out the runs that were disturbed.
  virtual Expected<std::vector<Reading>> read(const Workload &W,
                                              unsigned Runs) = 0;

  /// Why runs get left out, and what to do about it.
  virtual StringRef explainDisturbance() const = 0;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_COUNTER_H
