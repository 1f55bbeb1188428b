//===- Wording.cpp - What every format says in the same words -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/Wording.h"
#include "Views/Line.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include <cmath>

namespace llvm::mca {

std::string untabbed(StringRef Instruction) {
  SmallVector<StringRef, 4> Parts;
  SplitString(Instruction, Parts, "\t\n");
  return join(Parts, " ");
}

std::string describePrediction(ModelKind Model, const Twine &CPU) {
  return ("Predictions by the " + modelName(Model) + " model for " + CPU +
          "; they assume L1 hits and predicted branches.")
      .str();
}

std::string describeLimit(const Limit &L) {
  return L.Description + " (" + Fixed{L.Cycles, 2}.str() + ")";
}

std::string describeMeasurement(const Measurement &M) {
  return M.CyclesPerIteration ? Fixed{*M.CyclesPerIteration, 2}.str()
                              : "not measured: " + M.WhyNot;
}

std::string formatElements(std::optional<double> Count) {
  return Count ? Fixed{*Count, *Count == std::floor(*Count) ? 0u : 2u}.str()
               : "?";
}

static Table::Cell changeCell(std::optional<double> Percent,
                              Statistic::Direction Better) {
  if (!Percent || std::abs(*Percent) < 0.05 || Better == Statistic::Neutral)
    return {formatChange(Percent)};
  return {formatChange(Percent),
          (*Percent < 0) == (Better == Statistic::LowerIsBetter) ? Table::Good
                                                                 : Table::Bad};
}

std::pair<std::string, Table::Cell> formatStatistic(const Statistic &Row,
                                                    unsigned Input) {
  std::optional<double> Value = Row.Values[Input];
  if (!Value)
    return {"-", {}};
  bool IsNew = Input && Row.Values.front() == 0.0 && *Value;
  return {Fixed{*Value, Row.Decimals}.str(),
          IsNew ? Table::Cell{"from 0"}
                : changeCell(Input ? Row.changePercent(Input) : std::nullopt,
                             Row.Better)};
}

std::vector<std::string> shortNames(ArrayRef<InputReport> Inputs) {
  StringRef Shared = Inputs.front().Name;
  for (const InputReport &Input : Inputs)
    while (!Shared.empty() && !(Shared.ends_with("/") &&
                                StringRef(Input.Name).starts_with(Shared)))
      Shared = Shared.drop_back();
  std::vector<std::string> Names;
  for (const InputReport &Input : Inputs)
    Names.push_back(Input.Name.substr(Shared.size()));
  return Names;
}

static bool hasMeasurements(const Comparison &C) {
  return any_of(C.Inputs, [](const InputReport &Input) {
    return !Input.Regions.empty() && Input.Regions.front().Measured;
  });
}

static std::string describeLimits(const Verdict &V) {
  std::string Text = describeLimit(V.Limits[0]);
  return V.Limits.size() > 1 ? Text + "; then " + describeLimit(V.Limits[1])
                             : Text;
}

Table verdictTable(const Comparison &C, ArrayRef<std::string> InputNames) {
  bool Measured = hasMeasurements(C), Changes = C.Inputs.size() > 1;
  Table T;
  T.Headings = {{"Loop", false},
                {"Input", false},
                {"Cycles/iter", true},
                {"Elems/iter", true},
                {"Cycles/elem", true}};
  if (Changes)
    T.Headings.push_back({"Change", true});
  if (Measured)
    T.Headings.insert(T.Headings.begin() + 3, {"Measured", true});
  T.Headings.push_back({"Limited by", false});

  for (auto [Number, Pair] : enumerate(C.Regions))
    for (auto [Input, E] : enumerate(Pair.Entries)) {
      std::vector<Table::Cell> &Row = T.Rows.emplace_back();
      Row = {{C.label(Number)}, {InputNames[Input]}};
      if (!E.Report) {
        Row.resize(T.Headings.size(), {"-"});
        Row.back() = {"unpaired: not in this input"};
        continue;
      }
      const Verdict &V = E.verdict();
      Row.push_back({Fixed{V.CyclesPerIteration, 2}.str()});
      if (Measured)
        Row.push_back({E.Report->Measured->CyclesPerIteration
                           ? describeMeasurement(*E.Report->Measured)
                           : "-"});
      Row.push_back({formatElements(V.ElementsPerIteration)});
      Row.push_back(
          {V.cyclesPerElement() ? Fixed{*V.cyclesPerElement(), 3}.str() : "?"});
      if (Changes)
        Row.push_back(
            Input ? changeCell(E.ChangePercent, Statistic::LowerIsBetter)
                  : Table::Cell{"base"});
      Row.push_back({describeLimits(V)});
    }
  return T;
}

static void addEntryNotes(std::vector<std::string> &Notes,
                          const ComparisonEntry &E, const Twine &Subject,
                          bool IsBaseline) {
  const RegionReport &R = *E.Report;
  if (!R.Source->AssumedPath.empty())
    Notes.push_back(
        (Subject + " assumes that " + R.Source->AssumedPath + ".").str());
  if (std::optional<double> Gap = E.verdict().unexplainedCycles())
    Notes.push_back(
        (Subject + " takes " + Fixed{*Gap, 2}.str() +
         " cycles more than its limit, waiting for units or queues.")
            .str());
  if (R.Measured && !R.Measured->CyclesPerIteration)
    Notes.push_back(
        (Subject + " was " + describeMeasurement(*R.Measured) + ".").str());
  else if (E.MeasuredChangePercent && !IsBaseline)
    Notes.push_back((Subject + " measures " +
                     formatChange(E.MeasuredChangePercent) +
                     " against the baseline.")
                        .str());
}

std::vector<std::string> verdictNotes(const Comparison &C,
                                      ArrayRef<std::string> InputNames) {
  SmallSetVector<StringRef, 4> CPUs;
  for (const InputReport &Input : C.Inputs)
    CPUs.insert(Input.File->CPU->cpu());
  std::vector<std::string> Notes = {
      describePrediction(C.Model, join(CPUs, ", "))};
  if (C.Inputs.size() > 1 &&
      any_of(C.Regions,
             [](const RegionComparison &Pair) { return !Pair.PerElement; }))
    Notes.push_back("Where elements (?) cannot be inferred, the change is per "
                    "iteration; see -elements-per-iteration.");
  for (auto [Number, Pair] : enumerate(C.Regions)) {
    if (Pair.CountsBytes)
      Notes.push_back("The elements of " + C.label(Number) +
                      " have no known size, so bytes are counted.");
    for (auto [Input, E] : enumerate(Pair.Entries))
      if (E.Report)
        addEntryNotes(Notes, E, C.label(Number) + " in " + InputNames[Input],
                      Input == 0);
  }
  for (auto [Input, Name] : zip(C.Inputs, InputNames))
    if (Input.NumSkipped)
      Notes.push_back("Instructions skipped in " + Name + ": " +
                      utostr(Input.NumSkipped) + ".");
  return Notes;
}

std::string describeGate(const Comparison &C) {
  if (!C.Threshold)
    return "";
  std::string Gate =
      "The gate (at most " + formatElements(C.Threshold) + "% slower) ";
  return Gate + (C.GateFailures.empty()
                     ? "passes."
                     : "fails: " + join(C.GateFailures, "; ") + ".");
}

std::vector<StatisticGroup> groupStatistics(const Comparison &C,
                                            const RegionComparison &Pair) {
  return {
      {("Statistics (" + modelName(C.Inputs.front().Model) + " model)").str(),
       Pair.statistics()},
      {"Average wait times, <total>", Pair.waitTimes()},
      {"Resource pressure per iteration", Pair.pressure(C.Inputs)}};
}

} // namespace llvm::mca
