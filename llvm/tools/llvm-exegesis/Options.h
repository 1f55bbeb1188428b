//===- Options.h - The options that all modes share -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_OPTIONS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_OPTIONS_H

#include "llvm/Machine/Machine.h"
#include <string>
#include <vector>

namespace llvm::exegesis {

enum class ToolMode {
  Latency,
  InverseThroughput,
  Uops,
  Analysis,
  LBRProfile,
  Profile
};

struct Options {
  ToolMode Mode = ToolMode::Analysis;
  /// What analysis reads, or where measuring writes.
  std::vector<std::string> BenchmarkFiles;
  perf::MachineSpec Machine;
  std::string PerfData, ProfileFile;
};

/// Parses the whole command line, the options of single modes included.
Expected<Options> parseOptions(int argc, char **argv);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_OPTIONS_H
