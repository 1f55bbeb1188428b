//===- llvm-exegesis.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Machine/Machine.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/ToolSupport/Version.h"

using namespace llvm;

int main(int argc, char **argv) {
  perf::initializeTargets();
  cl::SetVersionPrinter(perf::printVersion);
  cl::ParseCommandLineOptions(argc, argv);
}
