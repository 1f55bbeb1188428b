//===- AnalysisOptions.cpp - Options of -mode=analysis --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AnalysisOptions.h"

using namespace llvm;

static cl::OptionCategory Category("llvm-exegesis analysis options");

cl::OptionCategory &exegesis::getAnalysisCategory() { return Category; }
