//===- AnalysisCommand.cpp - -mode=analysis -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AnalysisCommand.h"

using namespace llvm;

Expected<int> exegesis::runAnalysis(const Options &Shared) {
  return createStringError("analysis is not implemented");
}
