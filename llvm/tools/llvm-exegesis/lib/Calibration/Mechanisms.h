//===- Mechanisms.h - Microbenchmarks for a profile's mechanisms ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_CALIBRATION_MECHANISMS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_CALIBRATION_MECHANISMS_H

#include "Measure/BenchmarkRunner.h"
#include "llvm/Profile/Profile.h"

namespace llvm::exegesis {

/// Sets those mechanisms of \p Result on which the measurements are clear.
/// There are microbenchmarks only for x86-64.
Error measureMechanisms(const CodeWriter &Writer, BenchmarkRunner &Runner,
                        perf::Profile &Result);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_CALIBRATION_MECHANISMS_H
