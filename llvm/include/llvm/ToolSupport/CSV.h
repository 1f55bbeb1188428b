//===- CSV.h - CSV cells --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLSUPPORT_CSV_H
#define LLVM_TOOLSUPPORT_CSV_H

#include "llvm/Support/raw_ostream.h"

namespace llvm::perf {

/// Writes \p Text as one RFC 4180 cell. A leading apostrophe keeps a
/// spreadsheet from reading it as a formula, so write numbers directly.
void writeCSVText(raw_ostream &OS, StringRef Text);

} // namespace llvm::perf

#endif // LLVM_TOOLSUPPORT_CSV_H
