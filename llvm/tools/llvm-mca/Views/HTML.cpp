//===- HTML.cpp - One self-contained page ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compare/Alignment.h"
#include "Views/Documents.h"
#include "Views/Line.h"
#include "Views/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Page/Page.h"

namespace llvm::mca {

using perf::Escaped;

// These keep the page usable in a browser, whatever the input.
static constexpr size_t MaxDetailedRegions = 200;
static constexpr size_t MaxOpenRegions = 4;
static constexpr size_t MaxInstructions = 400;
static constexpr size_t MaxTimelineRows = 120;

static constexpr StringLiteral Style = R"css(
:root { --c0: #8792a3; --c1: #2f74dd; --c2: #c9762b; --c3: #8a56c9; --c4: #1b9a8e; --c5: #c9508d; }
td, summary { overflow-wrap: anywhere; }
.verdict { width: 100%; } .verdict td:nth-child(-n+2) { min-width: 6em; } .verdict .good, .verdict .bad { font-weight: 700; }
.gate { padding: .5rem .8rem; border-radius: 4px; background: var(--good-fill); } .gate.fails { background: var(--bad-fill); }
ul.note { padding-left: 1.2rem; }
summary { font-size: 1.2rem; font-weight: 700; margin-top: 1.5rem; cursor: pointer; }
.columns { display: flex; flex-wrap: wrap; gap: 0 2.5rem; align-items: flex-start; }
.bars td, .bars th { border: 0; padding: 0 .4rem; font-size: 13px; } .bars tr.first > * { padding-top: .35rem; }
.bars th { font-weight: 400; color: var(--ink); } .bars .track { width: 9rem; }
.bar, .key { display: inline-block; height: .7rem; border-radius: 2px; } .key { width: .7rem; margin: 0 .3rem 0 .8rem; }
.code { table-layout: fixed; width: 100%; margin-bottom: 1rem; } .code td { border: 0; padding: 0 .6rem; }
.code .differs { background: var(--warn-fill); }
.code .limit { box-shadow: inset 4px 0 var(--bad); } .code .limit code { font-weight: 700; }
.code small { color: var(--faint); margin-left: .6rem; }
.timeline { overflow-x: auto; } .timeline td { border: 0; padding: 0 .6rem 0 0; white-space: nowrap; line-height: 1.2; }
.timeline i { display: inline-block; height: .75rem; width: calc(var(--n) * var(--cycle)); }
.dispatch { background: var(--c0); } .data { background: #e0a030; } .port { background: var(--bad); } .run { background: var(--c1); } .retire { background: var(--rule); }
)css";

static StringRef toneClass(Table::Tone Colour) {
  return Colour == Table::Good ? " good" : Colour == Table::Bad ? " bad" : "";
}

static std::string inputColour(unsigned Input, size_t NumInputs) {
  return "background:var(--c" + utostr(NumInputs == 1 ? 1 : Input % 6) + ")";
}

static void printVerdicts(raw_ostream &OS, const Comparison &C,
                          ArrayRef<std::string> Names) {
  if (C.Threshold)
    OS << "<p class=\"gate" << (C.GateFailures.empty() ? "" : " fails") << "\">"
       << Escaped{describeGate(C)} << "</p>\n";
  Table T = verdictTable(C, Names);
  OS << "<table class=\"verdict\"><tr>";
  for (const Table::Heading &Heading : T.Headings)
    OS << (Heading.IsNumber ? "<th class=\"num\">" : "<th>")
       << Escaped{Heading.Text} << "</th>";
  for (auto [Number, Row] : enumerate(T.Rows)) {
    OS << "</tr>\n<tr>";
    if (size_t Region = Number / Names.size(); Number % Names.size() == 0) {
      OS << "<td rowspan=\"" << Names.size() << "\"><a";
      if (Region < MaxDetailedRegions)
        OS << " href=\"#r" << Region << '"';
      OS << '>' << Escaped{Row[0].Text} << "</a></td>";
    }
    for (auto [Heading, Cell] : drop_begin(zip(T.Headings, Row)))
      OS << "<td class=\"" << (Heading.IsNumber ? "num" : "")
         << toneClass(Cell.Colour) << "\">" << Escaped{Cell.Text} << "</td>";
  }
  OS << "</tr></table>\n<ul class=\"note\">";
  for (const std::string &Note : verdictNotes(C, Names))
    OS << "<li>" << Escaped{Note} << "</li>\n";
  OS << "</ul>\n";
}

static double largest(ArrayRef<Statistic> Rows) {
  double Largest = 0;
  for (const Statistic &Row : Rows)
    for (std::optional<double> Value : Row.Values)
      Largest = std::max(Largest, Value.value_or(0));
  return Largest;
}

/// Rows in one unit share a scale; otherwise each has its own.
static void printBars(raw_ostream &OS, const StatisticGroup &Group,
                      bool SharedScale) {
  OS << "<div><h3>" << Escaped{Group.Title} << "</h3><table class=\"bars\">\n";
  for (const Statistic &Row : Group.Rows) {
    double Full = largest(SharedScale ? ArrayRef(Group.Rows) : ArrayRef(Row));
    for (auto [Input, Value] : enumerate(Row.Values)) {
      auto [Text, Change] = formatStatistic(Row, Input);
      if (Input)
        OS << "<tr>";
      else
        OS << "<tr class=\"first\"><th rowspan=\"" << Row.Values.size() << "\">"
           << Escaped{Row.Label} << "</th>";
      OS << "<td class=\"track\"><span class=\"bar\" style=\""
         << inputColour(Input, Row.Values.size())
         << ";width:" << Fixed{Full ? 100 * Value.value_or(0) / Full : 0, 1}
         << "%\"></span></td><td class=\"num\">" << Text
         << "</td><td class=\"num" << toneClass(Change.Colour) << "\">"
         << Change.Text << "</td></tr>\n";
    }
  }
  OS << "</table></div>\n";
}

static void printInstruction(raw_ostream &OS, const RegionReport &R,
                             std::optional<unsigned> Position, bool Differs) {
  if (!Position) {
    OS << "<td></td>";
    return;
  }
  const Verdict &V = *R.Judgement;
  OS << "<td class=\"" << (Differs ? "differs" : "")
     << (is_contained(V.Limits.front().Instructions, *Position) ? " limit" : "")
     << "\"><code>" << Escaped{untabbed(R.Instructions[*Position])}
     << "</code>";
  for (const Correction &C : V.Corrections)
    if (C.Instruction == *Position)
      OS << "<small>" << Escaped{C.Text} << "</small>";
  OS << "</td>";
}

/// Shows one input, or two side by side.
static void printCode(raw_ostream &OS, const RegionComparison &Pair,
                      ArrayRef<unsigned> Inputs, ArrayRef<std::string> Names) {
  OS << "<table class=\"code\"><tr>";
  for (unsigned Input : Inputs)
    OS << "<th>" << Escaped{Names[Input]} << ": limited by "
       << Escaped{describeLimit(Pair.Entries[Input].verdict().Limits.front())}
       << "</th>";
  const RegionReport &Left = *Pair.Entries[Inputs.front()].Report,
                     &Right = *Pair.Entries[Inputs.back()].Report;
  for (const AlignedRow &Row : alignInstructions(
           ArrayRef(Left.Instructions).take_front(MaxInstructions),
           ArrayRef(Right.Instructions).take_front(MaxInstructions))) {
    printInstruction(OS << "</tr>\n<tr>", Left, Row.Left, !Row.Same);
    if (Inputs.size() > 1)
      printInstruction(OS, Right, Row.Right, !Row.Same);
  }
  OS << "</tr></table>\n";
  if (std::max(Left.Instructions.size(), Right.Instructions.size()) >
      MaxInstructions)
    OS << "<p class=\"note\">Only the first " << MaxInstructions
       << " instructions are shown.</p>\n";
}

static void printTimeline(raw_ostream &OS, const RegionReport &R,
                          StringRef Name, uint64_t LongestCycle) {
  const Timeline &Chart = *R.Judgement->Chart;
  OS << "<div class=\"timeline\" style=\"--cycle:"
     << Fixed{std::clamp(760.0 / (LongestCycle + 1), 2.0, 16.0), 1}
     << "px\"><h4>" << Escaped{Name} << "</h4><table>\n";
  for (auto [Index, Row] :
       enumerate(ArrayRef(Chart.Rows).take_front(MaxTimelineRows))) {
    OS << "<tr title=\"dispatched in cycle " << Row.Dispatched << ", ready "
       << Row.Ready << ", issued " << Row.Issued << ", executed "
       << Row.Executed << ", retired " << Row.Retired
       << "\"><td class=\"note\"><code>" << Index / R.Instructions.size()
       << "</code></td><td><code>"
       << Escaped{untabbed(R.Instructions[Index % R.Instructions.size()])}
       << "</code></td><td>";
    uint64_t Drawn = 0;
    for (auto [Class, Until] : {std::pair("", Row.Dispatched),
                                {"dispatch", Row.Dispatched + 1},
                                {"data", Row.Ready},
                                {"port", Row.Issued},
                                {"run", Row.Executed},
                                {"retire", Row.Retired}})
      if (Until > Drawn)
        OS << "<i class=\"" << Class
           << "\" style=\"--n:" << Until - std::exchange(Drawn, Until)
           << "\"></i>";
    OS << "</td></tr>\n";
  }
  OS << "</table></div>\n";
  if (Chart.Truncated || Chart.Rows.size() > MaxTimelineRows)
    OS << "<p class=\"note\">The rest of the timeline is left out.</p>\n";
}

static void printRegion(raw_ostream &OS, const Comparison &C, size_t Number,
                        ArrayRef<std::string> Names) {
  const RegionComparison &Pair = C.Regions[Number];
  SmallVector<unsigned, 4> Present;
  uint64_t LongestCycle = 0;
  for (auto [Input, E] : enumerate(Pair.Entries))
    if (E.Report) {
      Present.push_back(Input);
      LongestCycle = std::max(LongestCycle, E.verdict().Chart->LastCycle);
    }

  OS << "<details" << (Number < MaxOpenRegions ? " open" : "") << "><summary>"
     << Escaped{C.label(Number)} << "</summary>\n<h3 id=\"r" << Number
     << "\">Instructions</h3><p class=\"note\">A red edge marks what limits "
        "the loop"
     << (Present.size() > 1 ? "; shading marks what differs" : "") << ".</p>\n";
  if (Present.size() == 1)
    printCode(OS, Pair, Present, Names);
  for (unsigned Input : drop_begin(Present))
    printCode(OS, Pair, {Present.front(), Input}, Names);

  OS << "<p>";
  for (auto [Input, Name] : enumerate(Names))
    OS << "<span class=\"key\" style=\"" << inputColour(Input, Names.size())
       << "\"></span>" << Escaped{Name};
  std::vector<StatisticGroup> Groups = groupStatistics(C, Pair);
  OS << "</p>\n<div class=\"columns\"><div>";
  printBars(OS, Groups[0], false);
  printBars(OS, Groups[1], true);
  printBars(OS << "</div>", Groups[2], true);

  OS << "</div>\n<h3>Timeline (" << modelName(C.Model)
     << " model)</h3><p><span class=\"key dispatch\"></span>dispatched<span "
        "class=\"key data\"></span>waiting for data"
        "<span class=\"key port\"></span>waiting for a port<span class=\"key "
        "run\"></span>executing<span class=\"key retire\"></span>waiting to "
        "retire</p>\n";
  for (unsigned Input : Present)
    printTimeline(OS, *Pair.Entries[Input].Report, Names[Input], LongestCycle);
  OS << "</details>\n";
}

void printHTML(raw_ostream &OS, const Comparison &C) {
  std::vector<std::string> Names = shortNames(C.Inputs);
  perf::beginPage(OS, "llvm-mca: " + join(Names, " vs. "), Style);
  printVerdicts(OS, C, Names);
  for (size_t Number = 0;
       Number < std::min(C.Regions.size(), MaxDetailedRegions); ++Number)
    printRegion(OS, C, Number, Names);
  if (C.Regions.size() > MaxDetailedRegions)
    OS << "<p class=\"note\">Only the first " << MaxDetailedRegions
       << " regions are shown in detail; choose others with -function.</p>\n";
  perf::endPage(OS);
}

} // namespace llvm::mca
