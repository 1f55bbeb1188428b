//===- ListingLine.h - Taking apart a line of a disassembly ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_LISTINGLINE_H
#define INPUT_LISTINGLINE_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace llvm::mca {

/// All disassemblers write some of: a margin of percentages and arrows, an
/// address, a symbolic offset, bytes, an instruction and a comment.
struct ListingLine {
  enum Kinds {
    /// A blank, a title or a relocation.
    Nothing,
    /// Text is a function's name.
    Heading,
    /// Text is a branch target's name.
    Label,
    /// It has an address or bytes. Text is empty if they only continue a line.
    Code,
    /// Text is an instruction or a line of source; the listing's style decides.
    Bare,
  } Kind = Nothing;

  std::optional<uint64_t> Address;
  /// The function, if the line says `<name+offset>`.
  StringRef Function;
  /// In the order written.
  SmallVector<uint8_t, 16> Bytes;
  StringRef Text;
  /// It has the percentage or the rule of a profiler's margin.
  bool HasMargin = false;
};

ListingLine splitListingLine(StringRef Line);

} // namespace llvm::mca

#endif // INPUT_LISTINGLINE_H
