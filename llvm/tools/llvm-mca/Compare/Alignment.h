//===- Alignment.h - Lining up two lists of instructions ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef COMPARE_ALIGNMENT_H
#define COMPARE_ALIGNMENT_H

#include "llvm/ADT/ArrayRef.h"
#include <optional>
#include <string>
#include <vector>

namespace llvm::mca {

/// One row of a side-by-side listing: an index into either list, or both.
struct AlignedRow {
  std::optional<unsigned> Left, Right;
  bool Same = false;
};

/// Puts equal instructions side by side, and failing that equal mnemonics. The
/// names of branch targets do not count. Takes time for every pair.
std::vector<AlignedRow> alignInstructions(ArrayRef<std::string> Left,
                                          ArrayRef<std::string> Right);

} // namespace llvm::mca

#endif // COMPARE_ALIGNMENT_H
