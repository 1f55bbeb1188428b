//===- Simulate.h - Running a block through the pipeline ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef SIMULATE_SIMULATE_H
#define SIMULATE_SIMULATE_H

#include "Model/Block.h"
#include "Report/Report.h"

namespace llvm::mca {

/// Changes to the simulated hardware. A size of zero keeps the model's.
struct PipelineSettings {
  unsigned DispatchWidth = 0;
  unsigned RegisterFileSize = 0;
  unsigned LoadQueueSize = 0;
  unsigned StoreQueueSize = 0;
  unsigned MicroOpQueueSize = 0;
  unsigned DecoderThroughput = 0;
  bool AssumeNoAlias = true;
  bool CustomBehaviour = true;
  bool FastForward = true;

  unsigned dispatchWidth(const Block &Code) const {
    return DispatchWidth ? DispatchWidth : Code.model().IssueWidth;
  }
};

/// The sizes, by the options that set them.
inline constexpr std::pair<StringLiteral, unsigned PipelineSettings::*>
    PipelineSizeOptions[] = {
        {"-decoder-throughput", &PipelineSettings::DecoderThroughput},
        {"-dispatch", &PipelineSettings::DispatchWidth},
        {"-lqueue", &PipelineSettings::LoadQueueSize},
        {"-micro-op-queue-size", &PipelineSettings::MicroOpQueueSize},
        {"-register-file-size", &PipelineSettings::RegisterFileSize},
        {"-squeue", &PipelineSettings::StoreQueueSize}};

/// For those sizes that the library allocates or loops over.
constexpr unsigned MaxQueueSize = 1 << 16;

/// Which parts of a Simulation to fill. SimulationCache's key has every member.
struct SimulationRequest {
  static constexpr unsigned DefaultIterations = 100;

  unsigned Iterations = DefaultIterations;
  bool SteadyState = false;
  bool Pressure = false;
  bool Dispatch = false;
  bool Scheduling = false;
  bool Retire = false;
  bool RegisterFiles = false;
  bool Bottlenecks = false;
  bool Timeline = false;
  unsigned TimelineIterations = 10;
  /// Zero means no limit.
  unsigned TimelineCycles = 80;
};

/// \p Code must not be empty.
Expected<Simulation> simulate(const Block &Code,
                              const PipelineSettings &Settings,
                              const SimulationRequest &Request);

/// The pressure of one iteration, spread evenly over the units that can serve.
ResourcePressure tabulatePressure(const Block &Code);

} // namespace llvm::mca

#endif // SIMULATE_SIMULATE_H
