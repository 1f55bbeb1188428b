//===- BenchmarkWriter.h - Records to YAML --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_BENCHMARKWRITER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_BENCHMARKWRITER_H

#include "Benchmark/Benchmark.h"
#include "llvm/Machine/Machine.h"

namespace llvm::exegesis {

/// Writes \p Record as one complete YAML document, so that a file is valid
/// after every call. \p M names the opcodes and registers.
void writeBenchmark(raw_ostream &OS, const Benchmark &Record,
                    const perf::Machine &M);

/// Writes an operand as records spell it: `RAX`, `%noreg`, `i_0x1`.
void writeOperand(raw_ostream &OS, const MCOperand &Operand,
                  const perf::Machine &M);

/// Writes an instruction as records spell it: `ADD64ri8 RAX RAX i_0x1`.
void writeInstruction(raw_ostream &OS, const MCInst &Inst,
                      const perf::Machine &M);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_BENCHMARKWRITER_H
