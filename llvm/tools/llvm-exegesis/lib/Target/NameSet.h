//===- NameSet.h - Opcode names, by pattern -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_NAMESET_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_NAMESET_H

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"

namespace llvm::exegesis {

/// The names that match any of some shell patterns.
class NameSet {
public:
  /// \p Patterns, a literal, are separated by spaces and may use braces.
  NameSet(const char *Patterns) {
    constexpr size_t MaxExpansions = 256;
    for (StringRef Pattern : split(Patterns, ' '))
      Globs.push_back(cantFail(GlobPattern::create(Pattern, MaxExpansions)));
  }

  bool contains(StringRef Name) const {
    return any_of(Globs, [&](const GlobPattern &G) { return G.match(Name); });
  }

private:
  std::vector<GlobPattern> Globs;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_NAMESET_H
