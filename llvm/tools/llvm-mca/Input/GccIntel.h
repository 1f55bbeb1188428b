//===- GccIntel.h - GNU's flavour of Intel syntax -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_GCCINTEL_H
#define INPUT_GCCINTEL_H

#include "llvm/ADT/StringRef.h"

namespace llvm::mca {

/// A general or vector register, without AT&T's percent sign.
bool isX86RegisterName(StringRef Name);

/// Whether an instruction's operands are written as only Intel syntax has them.
bool looksLikeIntel(StringRef Line);

/// Respells what gcc and objdump write but LLVM rejects. Lines keep their
/// numbers, and those in AT&T syntax are left alone.
std::string rewriteGccIntel(StringRef Text, bool StartsInIntel);

} // namespace llvm::mca

#endif // INPUT_GCCINTEL_H
