//===- LBRCounter.h - Times each trip of a loop ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_LBRCOUNTER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_LBRCOUNTER_H

#include "Measure/Counter.h"
#include "Measure/PerfEvent.h"
#include "Measure/PerfRecords.h"
#include "Measure/Sandbox.h"

namespace llvm::exegesis {

/// Intel's last branch record holds the latest branches taken and the cycles
/// between them. A reading has a value for each whole trip in each sample.
class LBRCounter : public Counter {
public:
  /// Samples every \p Period branches. Fails if the machine has no timed LBR.
  static Expected<std::unique_ptr<LBRCounter>> create(Sandbox &Box,
                                                      uint64_t Period);

  StringRef name() const override { return "lbr"; }
  /// \p W must be a loop.
  Expected<std::vector<Reading>> read(const Workload &W,
                                      unsigned Runs) override;
  StringRef explainDisturbance() const override { return "no run was sampled"; }

private:
  LBRCounter(Sandbox &Box, uint64_t Period) : Box(Box), Period(Period) {}

  Error open();
  Error checkTimed();
  /// Runs the sandbox's script.
  Expected<BranchSamples> sample();

  Sandbox &Box;
  uint64_t Period;
  std::optional<PerfEvent> Sampler;
  std::unique_ptr<RingBuffer> Ring;
  pid_t Watched = 0;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_LBRCOUNTER_H
