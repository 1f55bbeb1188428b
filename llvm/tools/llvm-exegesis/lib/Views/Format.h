//===- Format.h - Numbers as the views print them -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_FORMAT_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_FORMAT_H

#include "llvm/Support/raw_ostream.h"

namespace llvm::exegesis {

/// Prints as "%.2f" does, several times faster.
struct Fixed {
  double Value;
  /// Adds a plus sign to what is not negative.
  bool Signed = false;
};
raw_ostream &operator<<(raw_ostream &OS, Fixed Number);

/// Prints the fewest digits that read back as the same number.
struct Shortest {
  double Value;
};
raw_ostream &operator<<(raw_ostream &OS, Shortest Number);

/// Prints "1 point" or "2 points", "1 class" or "2 classes".
struct Counted {
  size_t Count;
  StringRef Noun;
};
raw_ostream &operator<<(raw_ostream &OS, Counted Things);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_FORMAT_H
