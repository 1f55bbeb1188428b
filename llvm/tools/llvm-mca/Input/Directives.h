//===- Directives.h - Which assembler directives matter -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_DIRECTIVES_H
#define INPUT_DIRECTIVES_H

#include "llvm/ADT/StringRef.h"

namespace llvm::mca {

enum class DirectiveKind {
  /// It may affect which instructions there are, so LLVM handles it.
  Relevant,
  /// Debug and unwind information, alignment, symbol attributes, strings.
  Irrelevant,
  /// Numbers, which in code may well be an instruction.
  Data,
  /// Repeats a number as often as its first operand says.
  RepeatedData,
  Section,
  /// Says that a name is more than a local label.
  Declaration,
  Repetition,
  Include,
};

/// Covers the ELF, Mach-O and COFF dialects alike, in any letter case.
DirectiveKind classifyDirective(StringRef Name);

/// Whether a Section directive starts code.
bool startsCodeSection(StringRef Name, StringRef Operands);

} // namespace llvm::mca

#endif // INPUT_DIRECTIVES_H
