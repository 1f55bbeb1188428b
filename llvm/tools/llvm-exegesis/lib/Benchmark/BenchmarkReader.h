//===- BenchmarkReader.h - Result files to records ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_BENCHMARKREADER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_BENCHMARKREADER_H

#include "Benchmark/Benchmark.h"
#include "llvm/Machine/Machine.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace llvm::exegesis {

struct Location {
  StringRef File;
  unsigned Line = 0;

  /// "FILE:LINE".
  std::string str() const;
};

struct StoredBenchmark : Benchmark {
  Location Where;
};

/// A record that is well-formed but cannot be used.
struct SkippedRecord {
  Location Where;
  std::string Reason;
};

/// The records of one CPU, in the order of their files.
struct BenchmarkSet {
  std::unique_ptr<perf::Machine> Machine;
  std::vector<StoredBenchmark> Records;
  std::vector<SkippedRecord> Skipped;
  /// Owns the names in locations.
  std::vector<std::string> FileNames;
};

struct ReadOptions {
  /// Its features always apply; its triple and CPU only with OverrideMachine.
  perf::MachineSpec Machine;
  bool OverrideMachine = false;
};

/// Reads \p Files, which perf::decodeText has cleaned, on all cores. Fails if
/// one is malformed or empty, or if the records name different CPUs or one
/// without a scheduling model.
Expected<BenchmarkSet> readBenchmarks(ArrayRef<MemoryBufferRef> Files,
                                      const ReadOptions &Options);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_BENCHMARKREADER_H
