//===- Documents.h - The formats built on a table of verdicts -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef VIEWS_DOCUMENTS_H
#define VIEWS_DOCUMENTS_H

#include "Compare/Comparison.h"

namespace llvm::mca {

// Each also serves a single input.
void printMarkdown(raw_ostream &OS, const Comparison &C);
void printCSV(raw_ostream &OS, const Comparison &C);
void printHTML(raw_ostream &OS, const Comparison &C);

} // namespace llvm::mca

#endif // VIEWS_DOCUMENTS_H
