//===- CSV.cpp - A row per region and input -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/ToolSupport/CSV.h"
#include "Views/Documents.h"
#include "llvm/Support/Format.h"
#include <cmath>

namespace llvm::mca {

static void printText(raw_ostream &OS, StringRef Text) {
  perf::writeCSVText(OS << ',', Text);
}

static void printNumber(raw_ostream &OS, std::optional<double> Value) {
  OS << ',';
  if (Value)
    OS << format("%.12g", std::round(*Value * 1e6) / 1e6);
}

static void printVerdict(raw_ostream &OS, const ComparisonEntry &E) {
  const Verdict &V = E.verdict();
  printText(OS, E.Report->Location);
  printNumber(OS, V.CyclesPerIteration);
  printNumber(OS, V.ElementsPerIteration);
  printNumber(OS, V.cyclesPerElement());
  printNumber(OS, E.ChangePercent);
  for (unsigned Rank : {0, 1}) {
    printText(OS, Rank < V.Limits.size() ? V.Limits[Rank].Description : "");
    printNumber(OS, Rank < V.Limits.size()
                        ? std::optional(V.Limits[Rank].Cycles)
                        : std::nullopt);
  }
  const std::optional<Measurement> &Measured = E.Report->Measured;
  printNumber(OS, Measured ? Measured->CyclesPerIteration : std::nullopt);
  printText(OS, Measured ? Measured->WhyNot : "");
  printNumber(OS, E.Report->Skipped.size() + E.Report->Unparsed.size());
}

static std::vector<Statistic> figuresOf(const RegionComparison &Pair) {
  std::vector<Statistic> Rows = Pair.statistics();
  append_range(Rows, Pair.waitTimes());
  // The verdict has a column of that name.
  Rows.front().Key = "ReportCyclesPerIteration";
  return Rows;
}

void printCSV(raw_ostream &OS, const Comparison &C) {
  constexpr StringLiteral VerdictColumns =
      ",Location,CyclesPerIteration,ElementsPerIteration,CyclesPerElement,"
      "ChangePercent,"
      "LimitedBy,LimitCycles,RunnerUp,RunnerUpCycles,"
      "MeasuredCyclesPerIteration,NotMeasuredBecause,Skipped";
  OS << "Index,Region,Input,CPU,Model" << VerdictColumns;
  for (const Statistic &Row : figuresOf({}))
    OS << ',' << Row.Key;
  OS << '\n';

  for (auto [Number, Pair] : enumerate(C.Regions)) {
    std::vector<Statistic> Figures = figuresOf(Pair);
    for (auto [Column, E, Input] : enumerate(Pair.Entries, C.Inputs)) {
      OS << Number;
      for (StringRef Text : {StringRef(Pair.Name), StringRef(Input.Name),
                             Input.File->CPU->cpu(), modelName(C.Model)})
        printText(OS, Text);
      if (E.Report)
        printVerdict(OS, E);
      else
        OS << std::string(VerdictColumns.count(','), ',');
      for (const Statistic &Row : Figures)
        printNumber(OS, Row.Values[Column]);
      OS << '\n';
    }
  }
}

} // namespace llvm::mca
