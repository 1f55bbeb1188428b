//===- SimulationCache.h - Simulating equal blocks once -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Two builds share most of their loops, and many blocks differ only in
// constants, in register names or in opcodes of one class. The pipeline sees
// none of that, so a block is known by what the pipeline does read of it.
//
//===----------------------------------------------------------------------===//

#ifndef SIMULATE_SIMULATIONCACHE_H
#define SIMULATE_SIMULATIONCACHE_H

#include "Simulate/Simulate.h"
#include "llvm/ADT/StringMap.h"
#include <mutex>

namespace llvm::mca {

/// Threads may share one.
class SimulationCache {
public:
  /// Gives what mca::simulate gives.
  Expected<Simulation> simulate(const Block &Code,
                                const PipelineSettings &Settings,
                                const SimulationRequest &Request);

private:
  std::mutex Mutex;
  StringMap<Simulation> Known;
  size_t Bytes = 0;
};

} // namespace llvm::mca

#endif // SIMULATE_SIMULATIONCACHE_H
