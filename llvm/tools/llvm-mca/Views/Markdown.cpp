//===- Markdown.cpp - A comparison for a pull request ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/Documents.h"
#include "Views/Wording.h"
#include "llvm/ADT/StringExtras.h"

namespace llvm::mca {

static std::string escape(StringRef Text) {
  std::string Safe;
  for (auto [At, C] : enumerate(Text)) {
    // A forge would make a mention or a link of these, even after a backslash.
    bool StartsLink = C == '@' || C == '#' ||
                      (C == ':' && Text.substr(At).starts_with("://")) ||
                      (C == '.' && Text.take_front(At).ends_with("www"));
    if (C == '<' || C == '>' || C == '&')
      Safe += C == '<' ? "&lt;" : C == '>' ? "&gt;" : "&amp;";
    else if (StartsLink)
      Safe += std::string(1, C) + "&#8203;";
    else if (StringRef("\\`*_[]|~$").contains(C))
      Safe += {'\\', C};
    else
      Safe += isSpace(C) ? ' ' : C;
  }
  return Safe;
}

static void printTable(raw_ostream &OS, const Table &T) {
  for (const Table::Heading &Heading : T.Headings)
    OS << "| " << escape(Heading.Text) << ' ';
  OS << "|\n";
  for (const Table::Heading &Heading : T.Headings)
    OS << (Heading.IsNumber ? "|---:" : "|---");
  OS << "|\n";
  for (const auto &Row : T.Rows) {
    for (const Table::Cell &Cell : Row) {
      StringRef Emphasis = Cell.Colour == Table::Bad ? "**" : "";
      OS << "| " << Emphasis << escape(Cell.Text) << Emphasis << ' ';
    }
    OS << "|\n";
  }
  OS << '\n';
}

static Table tabulate(const StatisticGroup &Group,
                      ArrayRef<std::string> Names) {
  Table T{{{Group.Title, false}}};
  for (auto [Input, Name] : enumerate(Names)) {
    T.Headings.push_back({Name, true});
    if (Input)
      T.Headings.push_back({"Change", true});
  }
  for (const Statistic &Row : Group.Rows) {
    T.Rows.push_back({{Row.Label}});
    for (unsigned Input = 0; Input < Names.size(); ++Input) {
      auto [Value, Change] = formatStatistic(Row, Input);
      T.Rows.back().push_back({Value});
      if (Input)
        T.Rows.back().push_back({Change.Text});
    }
  }
  return T;
}

void printMarkdown(raw_ostream &OS, const Comparison &C) {
  std::vector<std::string> Names = shortNames(C.Inputs);
  printTable(OS, verdictTable(C, Names));
  if (C.Threshold)
    OS << "**" << escape(describeGate(C)) << "**\n\n";
  for (const std::string &Note : verdictNotes(C, Names))
    OS << "- " << escape(Note) << '\n';
  for (auto [Number, Pair] : enumerate(C.Regions)) {
    OS << "\n<details><summary>Statistics</summary>\n\n### "
       << escape(C.label(Number)) << "\n\n";
    for (const StatisticGroup &Group : groupStatistics(C, Pair))
      printTable(OS, tabulate(Group, Names));
    OS << "</details>\n";
  }
}

} // namespace llvm::mca
