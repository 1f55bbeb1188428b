//===- ComparisonView.cpp - A comparison, in 100 columns ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/Text.h"
#include "Views/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

namespace llvm::mca {

static constexpr size_t PageWidth = 100;
static constexpr size_t Gap = 2;
static constexpr size_t MaxLoopNameWidth = 14;
static constexpr size_t MaxInputNameWidth = 32;
/// Narrower than this, the limits go on lines of their own.
static constexpr size_t MinLimitWidth = 22;
static constexpr size_t LabelWidth = 31;
static constexpr size_t ChangeWidth = 9;

static void printCell(raw_ostream &OS, const Table::Cell &Cell, size_t Width,
                      bool AlignRight) {
  size_t Padding = Width - std::min(Width, Cell.Text.size());
  OS.indent(AlignRight ? Padding : 0);
  if (Cell.Colour != Table::Plain)
    OS.changeColor(Cell.Colour == Table::Good ? raw_ostream::GREEN
                                              : raw_ostream::RED,
                   /*Bold=*/true);
  OS << Cell.Text;
  if (Cell.Colour != Table::Plain)
    OS.resetColor();
  OS.indent(AlignRight ? 0 : Padding);
}

static raw_ostream &bold(raw_ostream &OS) {
  return OS.changeColor(raw_ostream::SAVEDCOLOR, /*Bold=*/true);
}

/// Continues a line at \p Column, and indents further lines as far.
static void printWrapped(raw_ostream &OS, StringRef Text, size_t Column) {
  size_t Width = PageWidth - Column;
  while (Text.size() > Width) {
    size_t Break = Text.take_front(Width + 1).rfind("; ");
    Break = Break != StringRef::npos
                ? Break + 1
                : std::min(Text.rfind(' ', Width + 1), Width);
    (OS << Text.take_front(Break) << '\n').indent(Column);
    Text = Text.drop_front(Break).ltrim();
  }
  OS << Text << '\n';
}

static void printVerdicts(raw_ostream &OS, Table T, size_t NumInputs) {
  std::vector<size_t> Widths;
  size_t LimitColumn = 0;
  for (auto [Column, Heading] : enumerate(drop_end(T.Headings))) {
    size_t &Width = Widths.emplace_back(Heading.Text.size());
    for (const auto &Row : T.Rows)
      if (Column || Row[0].Text.size() <= MaxLoopNameWidth)
        Width = std::max(Width, Row[Column].Text.size());
    LimitColumn += Width + Gap;
  }
  bool LimitsFit = LimitColumn + MinLimitWidth <= PageWidth;

  bold(OS);
  for (auto [Column, Heading, Width] : enumerate(drop_end(T.Headings), Widths))
    printCell(OS.indent(Column ? Gap : 0), {Heading.Text}, Width,
              Heading.IsNumber);
  (OS << (LimitsFit ? "  " + T.Headings.back().Text : "")).resetColor() << '\n';

  for (auto [Number, Row] : enumerate(T.Rows)) {
    bool StartsLoop = Number % NumInputs == 0;
    if (StartsLoop && Row[0].Text.size() > Widths[0])
      printWrapped(OS, Row[0].Text, 0);
    if (!StartsLoop || Row[0].Text.size() > Widths[0])
      Row[0] = {};
    for (auto [Column, Width] : enumerate(Widths))
      printCell(OS.indent(Column ? Gap : 0), Row[Column], Width,
                T.Headings[Column].IsNumber);
    if (LimitsFit)
      printWrapped(OS.indent(Gap), Row.back().Text, LimitColumn);
    else
      printWrapped((OS << '\n').indent(Widths[0] + 2 * Gap) << "Limited by: ",
                   Row.back().Text,
                   Widths[0] + 2 * Gap + strlen("Limited by: "));
  }
}

/// \p Band lists the inputs that fit side by side, the baseline first.
static void printBand(raw_ostream &OS, ArrayRef<StatisticGroup> Groups,
                      ArrayRef<unsigned> Band, ArrayRef<std::string> Names,
                      ArrayRef<size_t> Widths) {
  for (auto [Number, Group] : enumerate(Groups)) {
    bold(OS) << left_justify(Group.Title, Number ? 0 : LabelWidth);
    for (unsigned Input : Band.take_front(Number ? 0 : Band.size()))
      printCell(OS, {Names[Input]}, Widths[Input], true);
    OS.resetColor() << '\n';
    for (const Statistic &Row : Group.Rows) {
      if (none_of(Band, [&](unsigned Input) {
            return Row.Values[Input].has_value();
          }))
        continue;
      OS << "  " << left_justify(Row.Label, LabelWidth - 2);
      for (unsigned Input : Band) {
        auto [Value, Change] = formatStatistic(Row, Input);
        printCell(OS, {Value}, Widths[Input] - (Input ? ChangeWidth : 0), true);
        if (Input && (Input != Band.back() || !Change.Text.empty()))
          printCell(OS << ' ', Change, ChangeWidth - 1, true);
      }
      OS << '\n';
    }
  }
}

static void printStatistics(raw_ostream &OS, ArrayRef<StatisticGroup> Groups,
                            ArrayRef<std::string> Names) {
  std::vector<size_t> Widths;
  for (auto [Input, Name] : enumerate(Names)) {
    size_t Width = 6;
    for (const StatisticGroup &Group : Groups)
      for (const Statistic &Row : Group.Rows)
        Width = std::max(Width, formatStatistic(Row, Input).first.size());
    Widths.push_back(Gap +
                     std::max(Name.size(), Width + (Input ? ChangeWidth : 0)));
  }
  for (unsigned Next = 1; Next < Names.size();) {
    OS << (Next > 1 ? "\n" : "");
    SmallVector<unsigned, 8> Band = {0};
    for (size_t Used = LabelWidth + Widths[0];
         Next < Names.size() &&
         (Band.size() == 1 || Used + Widths[Next] <= PageWidth);
         ++Next) {
      Used += Widths[Next];
      Band.push_back(Next);
    }
    printBand(OS, Groups, Band, Names, Widths);
  }
}

void printComparison(raw_ostream &OS, const Comparison &C) {
  std::vector<std::string> Names = shortNames(C.Inputs), Legend;
  for (auto [Number, Name] : enumerate(Names))
    if (Name.size() > MaxInputNameWidth) {
      std::string Tag = "#" + utostr(Number + 1);
      Legend.push_back("Input " + Tag + " is " + Name + ".");
      Name = Tag + " ..." +
             StringRef(Name)
                 .take_back(MaxInputNameWidth / 2)
                 .drop_until([](char C) { return isASCII(C); })
                 .str();
    }

  printVerdicts(OS, verdictTable(C, Names), C.Inputs.size());
  OS << '\n';
  for (const auto &Notes : {verdictNotes(C, Names), Legend})
    for (const std::string &Note : Notes)
      printWrapped(OS, Note, 0);
  if (C.Threshold)
    printWrapped(OS, describeGate(C), 0);

  for (auto [Number, Pair] : enumerate(C.Regions)) {
    printWrapped(OS << '\n',
                 "[" + utostr(Number) + "] Code Region" +
                     (Pair.Name.empty() ? "" : " - " + Pair.Name),
                 0);
    printStatistics(OS << '\n', groupStatistics(C, Pair), Names);
  }
}

} // namespace llvm::mca
