//===- FindingsJSON.h - The findings for scripts --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_FINDINGSJSON_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_FINDINGSJSON_H

#include "Analysis/Analysis.h"

namespace llvm::exegesis {

/// Writes every record's fate; the command guide gives the format.
void writeFindingsJSON(raw_ostream &OS, const Analysis &Result);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_FINDINGSJSON_H
