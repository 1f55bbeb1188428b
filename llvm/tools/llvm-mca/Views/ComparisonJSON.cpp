//===- ComparisonJSON.cpp - Verdicts and comparisons as JSON --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/SavedReport.h"
#include "Views/JSON.h"

namespace llvm::mca {

static void writeLimit(json::OStream &J, const Limit &L,
                       const RegionReport &R) {
  static constexpr StringLiteral Kinds[] = {"chain", "resource", "dispatch",
                                            "in-order", "fetch"};
  J.attribute("Kind", Kinds[L.Kind]);
  writeText(J, "Description", L.Description);
  writeNumber(J, "Cycles", L.Cycles);
  if (L.Kind == Limit::Chain)
    J.attribute("ThroughMemory", L.ThroughMemory);
  if (L.Kind == Limit::Resource)
    J.attribute("Resources", json::Array(L.Units));
  J.attributeArray("Instructions", [&] {
    for (unsigned Position : L.Instructions)
      J.value(json::Object{{"Index", Position},
                           {"Text", validText(R.Instructions[Position])}});
  });
}

void writeVerdict(json::OStream &J, const RegionReport &R) {
  const Verdict &V = *R.Judgement;
  J.attribute("Model", modelName(V.Model));
  writeNumber(J, "CyclesPerIteration", V.CyclesPerIteration);
  writeNumber(J, "ElementsPerIteration", V.ElementsPerIteration);
  writeNumber(J, "CyclesPerElement", V.cyclesPerElement());
  writeMeasurement(J, R);
  J.attributeObject("LimitedBy", [&] { writeLimit(J, V.Limits[0], R); });
  if (V.Limits.size() > 1)
    J.attributeObject("RunnerUp", [&] { writeLimit(J, V.Limits[1], R); });
  if (!R.Source->AssumedPath.empty())
    writeText(J, "AssumedPath", R.Source->AssumedPath);
  writeCorrections(J, V.Corrections);
}

static void writeStatistics(json::OStream &J, StringRef Key,
                            ArrayRef<Statistic> Rows, unsigned Input) {
  J.attributeObject(Key, [&] {
    for (const Statistic &Row : Rows)
      if (Row.Values[Input])
        writeNumber(J, Row.Key, Row.Values[Input]);
  });
}

static void writePair(json::OStream &J, const RegionComparison &Pair,
                      ArrayRef<InputReport> Inputs) {
  std::vector<Statistic> Figures = Pair.statistics(), Waits = Pair.waitTimes(),
                         Pressure = Pair.pressure(Inputs);
  writeText(J, "Region", Pair.Name);
  J.attribute("ChangeIsPer", Pair.PerElement ? "element" : "iteration");
  J.attributeArray("Entries", [&] {
    for (unsigned Input = 0; Input < Inputs.size(); ++Input)
      J.object([&] {
        const ComparisonEntry &E = Pair.Entries[Input];
        writeText(J, "Input", Inputs[Input].Name);
        J.attribute("Missing", !E.Report);
        writeNumber(J, "ChangePercent", E.ChangePercent);
        if (!E.Report) {
          for (StringRef Key : {"CyclesPerIteration", "ElementsPerIteration",
                                "CyclesPerElement", "LimitedBy"})
            J.attribute(Key, nullptr);
          return;
        }
        writeVerdict(J, *E.Report);
        if (E.Report->Measured)
          writeNumber(J, "MeasuredChangePercent", E.MeasuredChangePercent);
        writeStatistics(J, "Statistics", Figures, Input);
        writeStatistics(J, "WaitTimesTotal", Waits, Input);
        writeStatistics(J, "ResourcePressure", Pressure, Input);
      });
  });
}

void writeComparison(json::OStream &J, const Comparison &C) {
  J.attributeArray("Comparison", [&] {
    for (const RegionComparison &Pair : C.Regions)
      J.object([&] { writePair(J, Pair, C.Inputs); });
  });
  if (C.Threshold)
    J.attributeObject("Gate", [&] {
      writeNumber(J, "ThresholdPercent", C.Threshold);
      J.attribute("Passed", C.GateFailures.empty());
      J.attributeArray("Failures", [&] {
        for (const std::string &Failure : C.GateFailures)
          J.value(validText(Failure));
      });
    });
  J.attribute("FormatVersion", ReportFormatVersion);
  J.attribute("Model", modelName(C.Model));
}

} // namespace llvm::mca
