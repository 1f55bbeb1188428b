//===- Hex.cpp - Reading blocks written in hex ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/MachineCode.h"
#include "Input/TargetChoice.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Machine/Disassembler.h"
#include "llvm/Support/LineIterator.h"

namespace llvm::mca {
namespace {

struct HexProgram final : MachineCodeProgram {
  std::string locate(Position P) const override {
    size_t Block =
        partition_point(Routines,
                        [&](const Routine &R) { return R.Extent.End <= P; }) -
        Routines.begin();
    return FileName + ":" + utostr(LineNumbers[Block]);
  }

  std::string Storage;
  std::vector<unsigned> LineNumbers;
};

/// Walks the column of a table that holds the blocks.
class HexColumn {
public:
  /// Starts under the heading "hex", if the first few rows have one.
  explicit HexColumn(StringRef Text);

  /// False at the end. Skips blanks, comments, empty cells and a header row.
  bool next();

  StringRef Cell;
  unsigned LineNumber = 0;

private:
  StringRef Rest;
  unsigned Column = 0;
  bool SawRow = false;
};

} // namespace

/// Bytes may be run together or apart, with or without `0x`.
static std::optional<std::string> parseBytes(StringRef Cell) {
  std::string All, Bytes;
  for (StringRef Word; std::tie(Word, Cell) = getToken(Cell), !Word.empty();
       All += Bytes) {
    Word.consume_front_insensitive("0x");
    if (Word.size() % 2 || !tryGetFromHex(Word, Bytes))
      return std::nullopt;
  }
  return All;
}

static StringRef takeCell(StringRef &Line) {
  size_t End = std::min(Line.find_first_of(",;\t"), Line.size());
  StringRef Cell = Line.take_front(End).trim(" \"\xC2\xA0");
  Line = Line.substr(End + 1);
  return Cell;
}

HexColumn::HexColumn(StringRef Text) : Rest(Text) {
  constexpr unsigned MaxTitleRows = 8;
  for (unsigned Row = 1; Row <= MaxTitleRows; ++Row) {
    StringRef Line;
    std::tie(Line, Text) = Text.split('\n');
    for (unsigned Number = 0; !Line.empty(); ++Number)
      if (takeCell(Line).equals_insensitive("hex")) {
        std::tie(Rest, LineNumber, Column, SawRow) =
            std::tuple(Text, Row, Number, true);
        return;
      }
  }
}

bool HexColumn::next() {
  while (!Rest.empty()) {
    StringRef Line;
    std::tie(Line, Rest) = Rest.split('\n');
    ++LineNumber;
    Line = Line.split('#').first.ltrim(' ');
    StringRef Cells = Line;
    for (unsigned Number = 0; Number <= Column; ++Number)
      Cell = takeCell(Cells);
    if (Line.trim(",;\t \"").empty())
      continue;
    // A row with no digit at all in the cell can only be a header.
    bool IsHeader = !std::exchange(SawRow, true) &&
                    (Cell.empty() || !parseBytes(Cell)) &&
                    none_of(Cell, isDigit);
    if (!IsHeader && !Cell.empty())
      return true;
  }
  return false;
}

bool looksLikeHex(StringRef Text) {
  // A listing without addresses starts its lines with bytes too.
  if (Text.take_front(4096).contains(">:"))
    return false;
  HexColumn Rows(Text);
  int Lead = 0;
  for (unsigned Seen = 0; Seen < 16 && Rows.next(); ++Seen)
    Lead +=
        all_of(Rows.Cell,
               [](char C) { return isHexDigit(C) || C == ' ' || C == 'x'; }) &&
                any_of(Rows.Cell, isDigit) &&
                (!Rows.Cell.contains(' ') || parseBytes(Rows.Cell))
            ? 2
            : -1;
  return Lead > 0;
}

Expected<std::unique_ptr<Program>> readHex(MemoryBufferRef Text,
                                           std::unique_ptr<perf::Machine> CPU,
                                           const InputOptions &Options) {
  auto Result = std::make_unique<HexProgram>();
  Result->FileName = Text.getBufferIdentifier();
  Result->Instruments = Options.Instruments;
  if (Error E = withAllInstructions(*CPU, "").moveInto(Result->Dialect))
    return std::move(E);
  if (Error E = perf::Disassembler::create(*CPU).takeError())
    return std::move(E);
  Result->ExtraFeatures =
      listExtraFeatures(CPU->subtarget(), Result->Dialect->subtarget());
  Result->Syntax = CPU->asmInfo().getAssemblerDialect();
  Result->CPU = std::move(CPU);

  for (HexColumn Rows(Text.getBuffer()); Rows.next();) {
    std::optional<std::string> Bytes = parseBytes(Rows.Cell);
    if (!Bytes) {
      SkippedLine Bad{Result->FileName + ":" + utostr(Rows.LineNumber),
                      Rows.Cell.take_front(80).str(),
                      "expected pairs of hex digits"};
      if (!Options.SkipParseFailures)
        return createStringError(
            Bad.Location + ": " + Bad.Reason + ", not '" + Bad.Text +
            "'; -skip-unsupported-instructions=parse-failure drops such lines");
      // A whole line belongs to no region.
      Result->Skipped.push_back({UINT64_MAX, Bad});
      continue;
    }
    if (Bytes->empty())
      continue;
    Range Extent{Result->Storage.size(),
                 Result->Storage.size() + Bytes->size()};
    Result->Storage += *Bytes;
    Result->Routines.push_back({{""}, Extent});
    Result->Regions.push_back({"", {Extent}});
    Result->LineNumbers.push_back(Rows.LineNumber);
  }
  Result->Bytes = arrayRefFromStringRef(Result->Storage);
  return std::move(Result);
}

} // namespace llvm::mca
