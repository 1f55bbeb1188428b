//===- llvm-exegesis.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Measures instructions, and compares measurements with scheduling models.
//
//===----------------------------------------------------------------------===//

#include "AnalysisCommand.h"
#include "Options.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace llvm::exegesis;

static Expected<int> run(int argc, char **argv) {
  perf::initializeTargets();
  Expected<Options> Shared = parseOptions(argc, argv);
  if (!Shared)
    return Shared.takeError();
  if (Shared->Mode == ToolMode::Analysis)
    return runAnalysis(*Shared);
  return createStringError("measuring is not implemented");
}

int main(int argc, char **argv) {
  InitLLVM Init(argc, argv);
  Expected<int> Status = run(argc, argv);
  if (Status)
    return *Status;
  WithColor::error(errs(), "llvm-exegesis")
      << toString(Status.takeError()) << '\n';
  return 1;
}
