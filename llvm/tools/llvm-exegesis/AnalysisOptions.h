//===- AnalysisOptions.h - Options of -mode=analysis ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_ANALYSISOPTIONS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_ANALYSISOPTIONS_H

#include "llvm/Support/CommandLine.h"

namespace llvm::exegesis {

cl::OptionCategory &getAnalysisCategory();

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_ANALYSISOPTIONS_H
