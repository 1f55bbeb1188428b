//===- Alignment.cpp - Lining up two lists of instructions ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compare/Alignment.h"
#include "llvm/ADT/StringExtras.h"

namespace llvm::mca {

enum Likeness { Different, SameMnemonic, Identical };

static StringRef withoutLabel(StringRef Text) {
  size_t Last = Text.find_last_of(" \t") + 1;
  bool IsJump =
      Text.starts_with("j") || Text.starts_with("b.") || Text.starts_with("cb");
  return IsJump || (Text.substr(Last).starts_with(".L") && !Text.contains('('))
             ? Text.take_front(Last)
             : Text;
}

static Likeness compareText(StringRef A, StringRef B) {
  if (getToken(A).first != getToken(B).first)
    return Different;
  return withoutLabel(A) == withoutLabel(B) ? Identical : SameMnemonic;
}

std::vector<AlignedRow> alignInstructions(ArrayRef<std::string> Left,
                                          ArrayRef<std::string> Right) {
  // Best[L][R] is the most likeness to be had from those places on.
  std::vector<std::vector<unsigned>> Best(
      Left.size() + 1, std::vector<unsigned>(Right.size() + 1));
  for (size_t L = Left.size(); L--;)
    for (size_t R = Right.size(); R--;)
      Best[L][R] =
          std::max({Best[L + 1][R], Best[L][R + 1],
                    Best[L + 1][R + 1] + compareText(Left[L], Right[R])});

  std::vector<AlignedRow> Rows;
  for (unsigned L = 0, R = 0; L < Left.size() || R < Right.size();) {
    bool Both = L < Left.size() && R < Right.size();
    Likeness Here = Both ? compareText(Left[L], Right[R]) : Different;
    if (Both && Best[L][R] == Best[L + 1][R + 1] + Here)
      Rows.push_back({L++, R++, Here == Identical});
    else if (L < Left.size() && Best[L][R] == Best[L + 1][R])
      Rows.push_back({L++, std::nullopt});
    else
      Rows.push_back({std::nullopt, R++});
  }
  return Rows;
}

} // namespace llvm::mca
