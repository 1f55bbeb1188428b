//===- Sampler.h - Collects readings for a batch of workloads -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SAMPLER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SAMPLER_H

#include "Measure/Counter.h"

namespace llvm::exegesis {

struct Samples {
  std::vector<Reading> Readings;
  /// Why there are none.
  std::string Failure;
};

struct SamplingPlan {
  unsigned Runs;
  /// Whether the middle half of the readings must lie within 3%.
  bool MustAgree;
};

/// The failure of a workload whose readings never agreed.
inline constexpr StringLiteral UnsteadyFailure =
    "noisy: the snippet's speed changes from run to run";

/// Noise comes in spells, so the runs of each workload are spread over several
/// passes through the batch. One whose readings were disturbed or disagree is
/// tried again, and in the end called noisy.
Expected<std::vector<Samples>> collectSamples(Counter &Source,
                                              ArrayRef<const Workload *> Batch,
                                              SamplingPlan Plan);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SAMPLER_H
