//===- Summary.h - The findings for a terminal ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_SUMMARY_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_SUMMARY_H

#include "Analysis/Analysis.h"

namespace llvm::exegesis {

/// Writes the counts, and each mode's worst classes or, with \p ShowUnstable,
/// its least stable opcodes.
void writeSummary(raw_ostream &OS, const Analysis &Result, bool ShowUnstable);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_SUMMARY_H
