//===- PerfCounter.h - Counts hardware events -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFCOUNTER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFCOUNTER_H

#include "Measure/ClockCounter.h"
#include "Measure/PerfEvent.h"

namespace llvm::exegesis {

/// The sandbox reads the counters itself, just before and after a routine, so
/// no switch of process falls into a reading.
class PerfCounter : public Counter {
public:
  /// A reading is the sum of \p Terms. If \p Clock is given, runs first wait
  /// for the core's other thread to be idle, which cycles depend on.
  static Expected<std::unique_ptr<PerfCounter>>
  create(Sandbox &Box, ClockCounter *Clock, ArrayRef<EventCode> Terms,
         ArrayRef<EventCode> Validation);

  StringRef name() const override { return "perf"; }
  Expected<std::vector<Reading>> read(const Workload &W,
                                      unsigned Runs) override;
  StringRef explainDisturbance() const override;

  /// Some hypervisors offer counters that never advance.
  Error checkAdvances();

private:
  PerfCounter(Sandbox &Box, ClockCounter *Clock) : Box(Box), Clock(Clock) {}

  /// The group's state before and after a routine.
  struct Interval {
    ArrayRef<uint64_t> Before, After;
  };

  Error open();
  Interval around(function_ref<void()> AddSteps);
  Error run();
  /// The sum of the terms, then each validation count. Empty if multiplexed.
  SmallVector<double> countsIn(const Interval &Span) const;

  Sandbox &Box;
  ClockCounter *Clock;
  std::vector<EventCode> Codes;
  size_t NumTerms = 0;
  std::vector<PerfEvent> Group;
  pid_t Watched = 0;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFCOUNTER_H
