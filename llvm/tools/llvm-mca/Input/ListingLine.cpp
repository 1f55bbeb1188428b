//===- ListingLine.cpp - Taking apart a line of a disassembly -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/ListingLine.h"
#include "llvm/ADT/StringExtras.h"

namespace llvm::mca {

static bool isHexWord(StringRef Word) {
  return !Word.empty() && all_of(Word, isHexDigit);
}

/// Drops blanks and jump arrows, whether drawn in ASCII or in Unicode.
static StringRef dropArrows(StringRef Text) {
  return Text.drop_while([](char C) {
    return !isASCII(C) || StringRef(" \t|/\\->+=,'").contains(C);
  });
}

/// Drops perf's sample counts or percentages and the rule after them.
static bool consumeMargin(StringRef &Text) {
  StringRef Rest = Text.ltrim();
  bool HasPercentage = false;
  while (true) {
    StringRef Number = Rest.take_while(
        [](char C) { return isDigit(C) || C == '.' || C == '%'; });
    if (Number.empty() || !isDigit(Number.front()) ||
        Rest.drop_front(Number.size()).take_front().find_first_of(" \t\xE2") !=
            0)
      break;
    HasPercentage |= Number.contains('.');
    Rest = Rest.drop_front(Number.size()).ltrim();
    if (HasPercentage)
      Text = Rest;
  }
  if (!Rest.consume_front(":") && !Rest.consume_front("\xE2\x94\x82"))
    return HasPercentage;
  Text = Rest;
  return true;
}

/// Consumes `<...>`, which may nest in a C++ name, and returns what is inside.
static std::optional<StringRef> consumeSymbol(StringRef &Text) {
  if (!Text.starts_with("<"))
    return std::nullopt;
  size_t End = std::min(Text.find(">:"), Text.size());
  if (End == Text.size() && (End = Text.find("> ")) == StringRef::npos)
    return std::nullopt;
  StringRef Inside = Text.slice(1, End);
  Text = Text.drop_front(End + 1);
  return Inside;
}

/// Groups of hex digits, all of one width. A mnemonic such as `fadd` is told
/// from them by the gap that ends the column.
static void consumeBytes(StringRef &Text, SmallVectorImpl<uint8_t> &Bytes) {
  size_t Width = Text.take_until(isSpace).size();
  if (Width != 2 && Width != 4 && Width != 8)
    return;
  for (bool EndOfColumn = false; !EndOfColumn;) {
    StringRef Group = Text.take_until(isSpace);
    if (Group.size() != Width || !isHexWord(Group) ||
        is_contained({"fadd", "addb", "adcb", "decb"}, Group))
      return;
    append_range(Bytes, fromHex(Group));
    Text = Text.drop_front(Width);
    EndOfColumn = Text.starts_with("\t") || Text.starts_with("  ");
    Text = Text.ltrim();
  }
}

static bool parseHeading(StringRef Text, ListingLine &Line) {
  if (Text.consume_front("Dump of assembler code for function ")) {
    Line.Text = Text.rtrim(':');
  } else {
    StringRef Symbol = Text.drop_while(isHexDigit).ltrim();
    if (!Symbol.consume_front("<") || !Symbol.consume_back(">:"))
      return false;
    Line.Text = Symbol;
  }
  // llvm-objdump's -symbolize-operands invents labels such as <L0>.
  unsigned Number;
  bool IsLabel = Line.Text.starts_with(".L") ||
                 (Line.Text.starts_with("L") &&
                  !Line.Text.drop_front().getAsInteger(10, Number));
  // Arm and RISC-V mark code and data with symbols such as <$x>.
  if (!Line.Text.starts_with("$"))
    Line.Kind = IsLabel ? ListingLine::Label : ListingLine::Heading;
  return true;
}

/// Consumes `401a:`, `0x401a <+5>:`, `a.out[0x401a] <+5>:` or `0401a <f+5>`.
static bool consumeAddress(StringRef &Text, ListingLine &Line) {
  StringRef Rest = Text;
  if (size_t Bracket = Rest.take_until(isSpace).find("[0x");
      Bracket != StringRef::npos && !Rest.starts_with("["))
    Rest = Rest.drop_front(Bracket + 1);
  Rest.consume_front("0x");
  uint64_t Address;
  if (Rest.empty() || !isHexDigit(Rest.front()) ||
      Rest.consumeInteger(16, Address))
    return false;
  Rest.consume_front("]");
  StringRef AfterSymbol = Rest.ltrim();
  std::optional<StringRef> Symbol = consumeSymbol(AfterSymbol);
  if (Symbol)
    Rest = AfterSymbol;
  if ((!Rest.consume_front(":") && !Symbol) || Rest.empty() ||
      (!isSpace(Rest.front()) && isASCII(Rest.front())))
    return false;
  Line.Address = Address;
  Line.Function = Symbol ? Symbol->take_front(Symbol->rfind('+')) : "";
  Text = Rest;
  return true;
}

ListingLine splitListingLine(StringRef Text) {
  ListingLine Line;
  Line.HasMargin = consumeMargin(Text);
  Text = Text.trim();
  // perf numbers the lines that are not code.
  StringRef Unnumbered = Text.take_until(isSpace).size() < 8
                             ? Text.drop_while(isDigit).ltrim()
                             : Text;
  if (parseHeading(Text, Line) ||
      (Line.HasMargin && parseHeading(Unnumbered, Line)))
    return Line;

  StringRef Rest = dropArrows(Text);
  bool HasAddress = consumeAddress(Rest, Line);
  Rest = dropArrows(Rest);
  StringRef AfterBytes = Rest;
  consumeBytes(AfterBytes, Line.Bytes);
  // With no address, a lone number is more likely a source line's.
  if (!HasAddress && (Line.HasMargin || (Line.Bytes.size() == 1 &&
                                         all_of(Rest.take_front(2), isDigit) &&
                                         Rest.substr(2, 1) == "\t")))
    Line.Bytes.clear();
  if (!HasAddress && Line.Bytes.empty()) {
    Line.Text = Line.HasMargin || !isASCII(Text.take_front()) ? Rest : Text;
    Line.Kind = Line.Text.empty() ? ListingLine::Nothing : ListingLine::Bare;
    return Line;
  }

  Line.Text = dropArrows(AfterBytes);
  bool IsRelocation = Line.Text.starts_with("R_") ||
                      Line.Text.take_until(isSpace).contains("_REL");
  // No instruction ends as a C statement does.
  bool IsSource = Line.Text.ends_with(";") ||
                  (!Line.Text.empty() && !isAlpha(Line.Text.front()) &&
                   Line.Bytes.empty() && Line.Text.front() != '{');
  Line.Kind =
      IsRelocation || IsSource ? ListingLine::Nothing : ListingLine::Code;
  return Line;
}

} // namespace llvm::mca
