//===- ClassList.h - The report's list of classes -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Users' tests count the names in the report. So a class is named once, an
// opcode once for each benchmark shown, and neither in any attribute.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_CLASSLIST_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_CLASSLIST_H

#include "Analysis/Analysis.h"

namespace llvm::exegesis {

/// The stable classes that match are only counted.
inline bool isListed(const ClassComparison &Class, bool ShowUnstable) {
  return ShowUnstable || !Class.matches();
}

/// The id of a listed class's element.
std::string getAnchor(const ModeAnalysis &Mode, const ClassComparison &Class);

/// Writes where a record is, without its file if there is only one.
void writeLocation(raw_ostream &OS, const Analysis &Result,
                   const Location &Where);

/// Writes the listed classes of \p Mode, and then its other noise points.
void writeClassList(raw_ostream &OS, const Analysis &Result,
                    const ModeAnalysis &Mode, bool ShowUnstable);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_CLASSLIST_H
