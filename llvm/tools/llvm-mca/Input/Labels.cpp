//===- Labels.cpp - Branch targets and functions in assembly --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/Labels.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCSymbol.h"

namespace llvm::mca {

/// By the conventions of ELF, Mach-O and COFF compilers.
static bool isLocalName(StringRef Name) {
  if (Name.empty() || StringRef(".$").contains(Name.front()) ||
      Name.starts_with("ltmp"))
    return true;
  if (!Name.consume_front("L"))
    return false;
  return (!Name.empty() && isDigit(Name.back())) || Name.starts_with("_");
}

void startRoutine(std::vector<Routine> &Routines, StringRef Name,
                  Position Begin, Position ProgramEnd) {
  if (Begin == ProgramEnd)
    return;
  if (!Routines.empty() && Routines.back().Extent.Begin == Begin)
    return Routines.back().Names.push_back(Name);
  if (!Routines.empty())
    Routines.back().Extent.End = Begin;
  Routines.push_back({{Name}, {Begin, ProgramEnd}});
}

std::vector<Routine>
LabelTable::resolve(MutableArrayRef<Statement> Statements) const {
  DenseMap<const MCSymbol *, Position> Places(Labels.begin(), Labels.end());
  DenseSet<const MCSymbol *> BranchedTo;
  for (auto [Label, From] : Branches)
    if (auto Place = Places.find(Label);
        Place != Places.end() && From < Statements.size()) {
      Statements[From].Target = Place->second;
      BranchedTo.insert(Label);
    }

  std::vector<Routine> Routines;
  for (auto [Label, Begin] : Labels) {
    StringRef Name = Label->getName();
    bool IsDeclared = Declared.contains(Name) && !Name.starts_with(".L");
    if (!IsDeclared && (isLocalName(Name) ||
                        (BranchedTo.contains(Label) && !Routines.empty())))
      continue;
    if (Routines.empty() && Begin)
      startRoutine(Routines, "", 0, Statements.size());
    startRoutine(Routines, Name, Begin, Statements.size());
  }
  if (Routines.empty())
    startRoutine(Routines, "", 0, Statements.size());
  return Routines;
}

} // namespace llvm::mca
