//===- ReportPage.h - The inconsistency report ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_REPORTPAGE_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_REPORTPAGE_H

#include "Analysis/Analysis.h"

namespace llvm::exegesis {

/// Writes a self-contained HTML page of the classes that disagree with the
/// model or, with \p ShowUnstable, of the unstable opcodes.
void writeReportPage(raw_ostream &OS, const Analysis &Result,
                     bool ShowUnstable);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_REPORTPAGE_H
