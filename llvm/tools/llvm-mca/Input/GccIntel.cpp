//===- GccIntel.cpp - GNU's flavour of Intel syntax -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/GccIntel.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace llvm::mca {

bool isX86RegisterName(StringRef Spelling) {
  if (Spelling.size() < 2 || Spelling.size() > 5)
    return false;
  std::string Lower = Spelling.lower();
  StringRef Name = Lower;
  unsigned Number;
  if (Name.substr(1, 2) == "mm")
    return StringRef("xyz").contains(Name[0]) &&
           !Name.drop_front(3).getAsInteger(10, Number);
  if (Name[0] == 'r' &&
      !Name.drop_front().rtrim("dwb").getAsInteger(10, Number))
    return Number >= 8 && Number < 32;
  if (Name[0] == 'r' || Name[0] == 'e')
    Name = Name.drop_front();
  else if (is_contained({"al", "bl", "cl", "dl", "sil", "dil"}, Name))
    return true;
  return is_contained({"ax", "bx", "cx", "dx", "si", "di", "bp", "sp"}, Name);
}

bool looksLikeIntel(StringRef Line) {
  Line = Line.split('#').first;
  if (Line.contains('%') || Line.ltrim().starts_with("."))
    return false;
  SmallVector<StringRef, 8> Words;
  SplitString(Line, Words, " \t,[]+-*:");
  return any_of(Words, [](StringRef Word) {
    return isX86RegisterName(Word) || Word.equals_insensitive("ptr");
  });
}

static void replaceAll(std::string &Text, StringRef From, StringRef To) {
  for (size_t At = 0; (At = Text.find(From, At)) != std::string::npos;
       At += To.size())
    Text.replace(At, From.size(), To);
}

static bool is32Bits(StringRef Operand) {
  return Operand.starts_with("DWORD") ||
         (isX86RegisterName(Operand) &&
          (Operand.starts_with("e") || Operand.ends_with("d")));
}

static std::string rewriteInstruction(StringRef Line) {
  StringRef Code = Line.split('#').first.trim();
  if (Code.starts_with("notrack"))
    Code = Code.drop_front(strlen("notrack")).ltrim();
  StringRef Mnemonic = Code.take_until(isSpace);
  StringRef Operands = Code.drop_front(Mnemonic.size()).ltrim();
  std::string Text = Line.str();

  // `call [QWORD PTR [rax]]` has one pair of brackets too many.
  if (Operands.starts_with("[") && Operands.substr(2).starts_with("WORD PTR") &&
      Operands.ends_with("]"))
    Text[Operands.begin() - Line.begin()] =
        Text[Operands.end() - 1 - Line.begin()] = ' ';
  if (Mnemonic == "movsx" && is32Bits(Operands.split(',').second.trim()))
    Text.insert(Mnemonic.end() - Line.begin(), "d");
  // LLVM and GNU disagree on the size of a gather's memory; it is implied.
  if (Mnemonic.contains("gather") || Mnemonic.contains("scatter"))
    for (StringRef Size : {"DWORD PTR", "QWORD PTR", "XMMWORD PTR",
                           "YMMWORD PTR", "ZMMWORD PTR"})
      replaceAll(Text, Size, "");
  // objdump writes `DWORD BCST [rax]` for `DWORD PTR [rax]{1to8}`.
  if (size_t At = Text.find("WORD BCST");
      At && At != std::string::npos &&
      Text.find(']', At) != std::string::npos) {
    unsigned Bytes = Operands.contains("zmm")   ? 64
                     : Operands.contains("ymm") ? 32
                                                : 16;
    if (!Operands.contains("{1to"))
      Text.insert(Text.find(']', At) + 1,
                  "{1to" +
                      utostr(Bytes / (Text[At - 1] == 'Q'   ? 8
                                      : Text[At - 1] == 'D' ? 4
                                                            : 2)) +
                      "}");
    replaceAll(Text, "BCST", "PTR");
  }
  replaceAll(Text, "OFFSET FLAT:", "OFFSET ");
  return Text;
}

std::string rewriteGccIntel(StringRef Text, bool InIntel) {
  std::string Result;
  Result.reserve(Text.size());
  while (!Text.empty()) {
    StringRef Line;
    std::tie(Line, Text) = Text.split('\n');
    StringRef Code = Line.ltrim();
    if (Code.starts_with(".intel_syntax") || Code.starts_with(".att_syntax"))
      InIntel = Code.starts_with(".intel");
    Result += InIntel ? rewriteInstruction(Line) : Line.str();
    Result += '\n';
  }
  return Result;
}

} // namespace llvm::mca
