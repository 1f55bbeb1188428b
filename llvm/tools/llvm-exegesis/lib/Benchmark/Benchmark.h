//===- Benchmark.h - One snippet and its measurements ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The record that measuring produces and analysis consumes.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_BENCHMARK_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_BENCHMARK_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/MC/MCInst.h"
#include <optional>
#include <string>
#include <vector>

namespace llvm::exegesis {

enum class BenchmarkMode { Latency, InverseThroughput, Uops };

inline constexpr BenchmarkMode AllBenchmarkModes[] = {
    BenchmarkMode::Latency, BenchmarkMode::InverseThroughput,
    BenchmarkMode::Uops};

/// The name in YAML, which is also the measurement key of the first two modes.
StringRef getName(BenchmarkMode Mode);
std::optional<BenchmarkMode> parseBenchmarkMode(StringRef Name);

/// The key under which uops mode gives the number of micro-ops.
inline constexpr StringLiteral MicroOpsKey = "NumMicroOps";

/// An event counted beside a measurement, to check what it assumes.
enum class ValidationEvent {
  InstructionsRetired,
  L1DCacheLoadMiss,
  L1DCacheStoreMiss,
  L1ICacheLoadMiss,
  DataTLBLoadMiss,
  DataTLBStoreMiss,
  InstructionTLBLoadMiss,
  BranchPredictionMiss,
};
inline constexpr unsigned NumValidationEvents =
    static_cast<unsigned>(ValidationEvent::BranchPredictionMiss) + 1;

/// The name in YAML and on the command line.
StringRef getName(ValidationEvent Event);
std::optional<ValidationEvent> parseValidationEvent(StringRef Name);

struct ValidationCount {
  ValidationEvent Event;
  int64_t Count;
};

struct Measurement {
  /// The mode's name; in uops mode, a processor resource or MicroOpsKey.
  std::string Key;
  double PerInstructionValue = 0;
  double PerSnippetValue = 0;
  SmallVector<ValidationCount, 0> ValidationCounters;
};

struct RegisterValue {
  MCRegister Register;
  APInt Value;
};

struct Benchmark {
  BenchmarkMode Mode = BenchmarkMode::Latency;
  /// The first instruction is the one that the record is about.
  std::vector<MCInst> Instructions;
  /// Tells apart the benchmarks of one opcode that may rightly differ.
  std::string Config;
  std::vector<RegisterValue> RegisterInitialValues;
  std::string CPUName;
  std::string TripleName;
  unsigned MinInstructions = 0;
  /// A key is repeated when the aggregation keeps several values.
  std::vector<Measurement> Measurements;
  /// Why there are no measurements; empty on success.
  std::string Error;
  std::string Info;
  std::vector<uint8_t> AssembledSnippet;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_BENCHMARK_H
