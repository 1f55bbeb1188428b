//===- MeasureOptions.h - The options of the measuring modes --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_MEASUREOPTIONS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_MEASUREOPTIONS_H

#include "Measure/Sweep.h"
#include "llvm/Support/CommandLine.h"

namespace llvm::exegesis {

struct MeasureOptions {
  /// What to measure; at most one of these is given. An index of -1 means all.
  std::optional<int> OpcodeIndex;
  std::vector<std::string> OpcodeNames;
  std::string SnippetsFile;

  bool SkipWithoutSchedClass = false;
  bool PrintProgress = false;
  /// Empty for a temporary file.
  std::optional<std::string> ObjectFile;
  OpcodePolicy::Options Policy;
  GeneratorOptions Generation;
  RunnerOptions Running;
};

cl::OptionCategory &getMeasureCategory();

Expected<MeasureOptions> getMeasureOptions(BenchmarkMode Mode);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_MEASUREOPTIONS_H
