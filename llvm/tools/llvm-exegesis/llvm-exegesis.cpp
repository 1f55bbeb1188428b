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
#include "LBRProfileCommand.h"
#include "MeasureCommand.h"
#include "Options.h"
#include "ProfileCommand.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace llvm::exegesis;

static Expected<int> run(int argc, char **argv) {
  perf::initializeTargets();
  Expected<Options> Shared = parseOptions(argc, argv);
  if (!Shared)
    return Shared.takeError();
  switch (Shared->Mode) {
  case ToolMode::Latency:
    return runMeasurement(BenchmarkMode::Latency, *Shared);
  case ToolMode::InverseThroughput:
    return runMeasurement(BenchmarkMode::InverseThroughput, *Shared);
  case ToolMode::Uops:
    return runMeasurement(BenchmarkMode::Uops, *Shared);
  case ToolMode::Analysis:
    return runAnalysis(*Shared);
  case ToolMode::Profile:
    return runProfile(*Shared);
  case ToolMode::LBRProfile:
    return runLBRProfile(*Shared);
  }
  llvm_unreachable("unknown mode");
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
