//===- AnalysisOptions.h - Options of -mode=analysis ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_ANALYSISOPTIONS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_ANALYSISOPTIONS_H

#include "Analysis/Analysis.h"
#include "llvm/Support/CommandLine.h"

namespace llvm::exegesis {

struct AnalysisOptions {
  AnalysisSettings Settings;
  bool OverrideMachine = false;
  bool ShowUnstable = false;
  bool FailOnMismatch = false;
  /// Empty for an output that is not wanted.
  std::string ClustersFile, ReportFile, JSONFile;
};

cl::OptionCategory &getAnalysisCategory();

/// Checks and returns what the parsed command line says.
Expected<AnalysisOptions> getAnalysisOptions();

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_ANALYSISOPTIONS_H
