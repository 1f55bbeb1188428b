//===- BlockProfile.h - Cycles per straight-line block --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_BLOCKPROFILE_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_BLOCKPROFILE_H

#include "Measure/PerfRecords.h"

namespace llvm::exegesis {

/// The code from one branch's target to the next branch taken.
struct BlockCycles {
  uint64_t Start = 0, End = 0;
  uint64_t Samples = 0, TotalCycles = 0;
  unsigned Min = 0, Max = 0;
};

struct BlockProfile {
  /// The most often sampled first.
  std::vector<BlockCycles> Blocks;
  uint64_t LostSamples = 0;
};

/// Reads the bytes of a perf.data file.
Expected<BlockProfile> profileBlocks(ArrayRef<uint8_t> PerfData);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_BLOCKPROFILE_H
