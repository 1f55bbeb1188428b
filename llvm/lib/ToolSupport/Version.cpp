//===- Version.cpp - The --version text -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/ToolSupport/Version.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;

void perf::printVersion(raw_ostream &OS) {
  OS << "llvm-perf-tools " PERF_TOOLS_VERSION
        ", built on LLVM version " LLVM_VERSION_STRING "\n";
  sys::printDefaultTargetAndDetectedCPU(OS);
  TargetRegistry::printRegisteredTargetsForVersion(OS);
}
