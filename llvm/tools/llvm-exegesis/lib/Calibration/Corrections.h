//===- Corrections.h - From records to a profile's opcodes ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_CALIBRATION_CORRECTIONS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_CALIBRATION_CORRECTIONS_H

#include "Benchmark/Benchmark.h"
#include "llvm/Machine/Machine.h"
#include "llvm/Profile/Profile.h"

namespace llvm::exegesis {

/// A profile of \p M with the latencies and throughputs in \p Records that
/// clearly differ from its model. Figures that vary between records are left
/// out, and so are those that tell more about the snippet than about its
/// opcode.
perf::Profile distilProfile(const perf::Machine &M,
                            ArrayRef<const Benchmark *> Records);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_CALIBRATION_CORRECTIONS_H
