//===- CSV.cpp - CSV cells ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/ToolSupport/CSV.h"

using namespace llvm;

void perf::writeCSVText(raw_ostream &OS, StringRef Text) {
  bool Quoted = Text.find_first_of(",\"\r\n") != StringRef::npos;
  if (Quoted)
    OS << '"';
  if (Text.ltrim().take_front().find_first_of("=+-@") == 0)
    OS << '\'';
  for (size_t Quote; (Quote = Text.find('"')) != StringRef::npos;) {
    OS << Text.take_front(Quote + 1) << '"';
    Text = Text.drop_front(Quote + 1);
  }
  OS << Text;
  if (Quoted)
    OS << '"';
}
