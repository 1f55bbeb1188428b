//===- Sweep.h - Measures a list of opcodes -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SWEEP_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SWEEP_H

#include "Measure/BenchmarkRunner.h"
#include "Snippet/Generator.h"

namespace llvm::exegesis {

/// What a sweep has to say about a stretch of its opcodes.
struct SweepBatch {
  struct Refusal {
    unsigned Opcode;
    std::string Reason;
  };

  std::vector<Refusal> Refusals;
  /// Each snippet has a record.
  std::vector<Snippet> Snippets;
  std::vector<Benchmark> Records;
  size_t OpcodesDone = 0;
};

struct Sweep {
  const CodeWriter &Writer;
  OpcodePolicy &Policy;
  BenchmarkRunner &Runner;
  BenchmarkMode Mode;
  GeneratorOptions Generation;

  /// Passes the results to \p Consume in order, about every half second.
  Error run(ArrayRef<unsigned> Opcodes,
            function_ref<Error(SweepBatch &)> Consume) const;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SWEEP_H
