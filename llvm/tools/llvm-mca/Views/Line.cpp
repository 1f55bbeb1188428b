//===- Line.cpp - Laying out a line of text -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/Line.h"
#include <charconv>
#include <cmath>

namespace llvm::mca {

void Fixed::appendTo(SmallVectorImpl<char> &Text) const {
  uint64_t Scale = 1;
  for (unsigned Place = 0; Place < Decimals; ++Place)
    Scale *= 10;
  uint64_t Scaled = std::min(std::floor(std::abs(Value) * Scale + 0.5), 1e19);
  if (Value < 0 && Scaled)
    Text.push_back('-');
  char Digits[24];
  Text.append(Digits,
              std::to_chars(Digits, std::end(Digits), Scaled / Scale).ptr);
  if (!Decimals)
    return;
  // The added 1 keeps the leading zeros, and becomes the point.
  char *End =
      std::to_chars(Digits, std::end(Digits), Scale + Scaled % Scale).ptr;
  Digits[0] = '.';
  Text.append(Digits, End);
}

std::string Fixed::str() const {
  SmallString<32> Text;
  appendTo(Text);
  return std::string(Text);
}

raw_ostream &operator<<(raw_ostream &OS, Fixed Number) {
  return OS << Number.str();
}

std::string formatChange(std::optional<double> Percent) {
  return Percent
             ? (*Percent >= 0.05 ? "+" : "") + Fixed{*Percent, 1}.str() + "%"
             : "";
}

Line &Line::number(uint64_t Value) {
  char Digits[24];
  Text.append(Digits, std::to_chars(Digits, std::end(Digits), Value).ptr);
  return *this;
}

} // namespace llvm::mca
