//===- Format.cpp - Numbers as the views print them -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/Format.h"
#include <charconv>
#include <cmath>
#include <limits>

using namespace llvm;

template <typename... Style>
static raw_ostream &print(raw_ostream &OS, double Value, Style... How) {
  char Digits[std::numeric_limits<double>::max_exponent10 + 8];
  char *End = std::to_chars(Digits, std::end(Digits), Value, How...).ptr;
  return OS.write(Digits, End - Digits);
}

raw_ostream &exegesis::operator<<(raw_ostream &OS, Fixed Number) {
  if (Number.Signed && !std::signbit(Number.Value))
    OS << '+';
  return print(OS, Number.Value, std::chars_format::fixed, 2);
}

raw_ostream &exegesis::operator<<(raw_ostream &OS, Shortest Number) {
  return print(OS, Number.Value);
}

raw_ostream &exegesis::operator<<(raw_ostream &OS, Counted Things) {
  OS << Things.Count << ' ' << Things.Noun;
  if (Things.Count != 1)
    OS << (Things.Noun.ends_with("s") ? "es" : "s");
  return OS;
}
