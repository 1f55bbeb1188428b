//===- Statistics.cpp - The figures that a comparison lines up ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compare/Comparison.h"
#include "llvm/ADT/StringMap.h"

namespace llvm::mca {

static Statistic collect(const RegionComparison &Pair, Statistic Row,
                         function_ref<double(const Simulation &)> Value) {
  SmallVector<std::optional<double>, 4> Elements;
  for (const ComparisonEntry &E : Pair.Entries) {
    Row.Values.push_back(E.Report ? std::optional(Value(E.Report->Run))
                                  : std::nullopt);
    if (E.Report)
      Elements.push_back(E.verdict().ElementsPerIteration);
  }
  // An iteration that does more work may take longer and still be better.
  if (Pair.PerElement && !all_equal(Elements))
    Row.Better = Statistic::Neutral;
  return Row;
}

std::vector<Statistic> RegionComparison::statistics() const {
  auto Row = [&](Statistic Heading, auto Figure) {
    return collect(*this, std::move(Heading), [&](const Simulation &Run) {
      return std::invoke(Figure, Run.Totals);
    });
  };
  return {Row({"Cycles per iteration", "CyclesPerIteration", 2,
               Statistic::LowerIsBetter},
              &Summary::CyclesPerIteration),
          Row({"Instructions", "Instructions", 0, Statistic::Neutral},
              &Summary::Instructions),
          Row({"Total Cycles", "TotalCycles", 0, Statistic::LowerIsBetter},
              &Summary::TotalCycles),
          Row({"Total uOps", "TotaluOps", 0, Statistic::Neutral},
              &Summary::TotalUOps),
          Row({"Dispatch Width", "DispatchWidth", 0, Statistic::Neutral},
              &Summary::DispatchWidth),
          Row({"uOps Per Cycle", "uOpsPerCycle", 2, Statistic::HigherIsBetter},
              &Summary::uOpsPerCycle),
          Row({"IPC", "IPC", 2, Statistic::HigherIsBetter}, &Summary::ipc),
          Row({"Block RThroughput", "BlockRThroughput", 1,
               Statistic::LowerIsBetter},
              &Summary::BlockRThroughput)};
}

std::vector<Statistic> RegionComparison::waitTimes() const {
  auto Row = [&](std::string Label, std::string Key, uint64_t WaitTimes::*Sum) {
    return collect(
        *this, {std::move(Label), std::move(Key), 1, Statistic::LowerIsBetter},
        [&](const Simulation &Run) {
          WaitTimes Total = Run.Chart->totalWaits();
          return Total.average(Total.*Sum);
        });
  };
  return {Row("In queue", "InQueue", &WaitTimes::InQueue),
          Row("In queue while ready", "InQueueWhileReady",
              &WaitTimes::InQueueWhileReady),
          Row("Until retire", "UntilRetire", &WaitTimes::UntilRetire)};
}

std::vector<Statistic>
RegionComparison::pressure(ArrayRef<InputReport> Inputs) const {
  std::vector<Statistic> Rows;
  StringMap<unsigned> ByName;
  for (auto [Number, E, Input] : enumerate(Entries, Inputs)) {
    if (!E.Report)
      continue;
    const ResourcePressure &Pressure = *E.Report->Run.Pressure;
    for (auto [Column, Unit] : enumerate(Input.Resources->units())) {
      auto [Row, IsNew] = ByName.try_emplace(Unit.Name, Rows.size());
      if (IsNew)
        Rows.push_back({Unit.Name, Unit.Name, 2, Statistic::Neutral,
                        SmallVector<std::optional<double>, 4>(Inputs.size())});
      Rows[Row->second].Values[Number] =
          Pressure.at(Pressure.totalRow(), Column);
    }
  }
  erase_if(Rows, [](const Statistic &Row) {
    return none_of(Row.Values,
                   [](std::optional<double> V) { return V.value_or(0) > 0; });
  });
  return Rows;
}

} // namespace llvm::mca
