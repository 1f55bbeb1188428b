//===- Labels.h - Branch targets and functions in assembly ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_LABELS_H
#define INPUT_LABELS_H

#include "Input/Program.h"
#include "llvm/ADT/StringSet.h"

namespace llvm {
class MCSymbol;
} // namespace llvm

namespace llvm::mca {

class LabelTable {
public:
  void define(const MCSymbol &Label, Position Next) {
    Labels.push_back({&Label, Next});
  }
  void declare(StringRef Name) { Declared.insert(Name); }
  void addBranch(Position From, const MCSymbol &To) {
    Branches.push_back({&To, From});
  }

  /// Sets the targets of branches, and returns the functions. A function starts
  /// at each label that is not local and is declared, or is not branched to.
  std::vector<Routine> resolve(MutableArrayRef<Statement> Statements) const;

private:
  std::vector<std::pair<const MCSymbol *, Position>> Labels, Branches;
  StringSet<> Declared;
};

/// Adds a function that starts at \p Begin and ends the one before it. At the
/// same position, it adds another name.
void startRoutine(std::vector<Routine> &Routines, StringRef Name,
                  Position Begin, Position ProgramEnd);

} // namespace llvm::mca

#endif // INPUT_LABELS_H
