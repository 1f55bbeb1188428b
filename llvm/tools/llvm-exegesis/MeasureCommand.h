//===- MeasureCommand.h - The latency, throughput and uops modes ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_MEASURECOMMAND_H
#define LLVM_TOOLS_LLVM_EXEGESIS_MEASURECOMMAND_H

#include "Benchmark/Benchmark.h"
#include "Options.h"

namespace llvm::exegesis {

/// Returns the exit status.
Expected<int> runMeasurement(BenchmarkMode Mode, const Options &Shared);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_MEASURECOMMAND_H
