//===- JSON.cpp -----------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/JSON.h"
#include "Input/SavedReport.h"

#include <charconv>
#include <cmath>

namespace llvm::mca {

json::Value validText(StringRef Text) {
  return json::isUTF8(Text) ? json::Value(Text)
                            : json::Value(json::fixUTF8(Text));
}

void writeText(json::OStream &J, StringRef Key, StringRef Text) {
  J.attribute(Key, validText(Text));
}

void writeNumber(json::OStream &J, StringRef Key,
                 std::optional<double> Number) {
  if (!Number || !std::isfinite(*Number))
    return J.attribute(Key, nullptr);
  // The shortest digits that read back the same; also far faster than printf.
  char Digits[400];
  char *End =
      std::to_chars(Digits, std::end(Digits), *Number, std::chars_format::fixed)
          .ptr;
  J.attributeBegin(Key);
  J.rawValue(StringRef(Digits, End - Digits));
  J.attributeEnd();
}

void writeMeasurement(json::OStream &J, const RegionReport &R) {
  if (!R.Measured)
    return;
  writeNumber(J, "MeasuredCyclesPerIteration", R.Measured->CyclesPerIteration);
  if (!R.Measured->CyclesPerIteration)
    writeText(J, "NotMeasuredBecause", R.Measured->WhyNot);
}

void writeCorrections(json::OStream &J, ArrayRef<Correction> Corrections) {
  J.attributeArray("Corrections", [&] {
    for (const Correction &C : Corrections)
      J.value(json::Object{{"Instruction", C.Instruction}, {"Text", C.Text}});
  });
}

void writeSkipped(json::OStream &J, ArrayRef<SkippedLine> Lines) {
  if (!Lines.empty())
    J.attributeArray("SkippedLines", [&] {
      for (const SkippedLine &Line : Lines)
        J.value(json::Object{{"Location", validText(Line.Location)},
                             {"Text", validText(Line.Text)},
                             {"Reason", validText(Line.Reason)}});
    });
}

static json::Object describeHardware(const PipelineSettings &Settings) {
  json::Object Options;
  for (auto [Name, Size] : PipelineSizeOptions)
    if (Settings.*Size)
      Options[Name] = Settings.*Size;
  if (!Settings.AssumeNoAlias)
    Options["-noalias"] = false;
  return Options;
}

static json::Object describeParameters(const InputReport &Input) {
  const perf::Machine &CPU = *Input.File->CPU;
  json::Object Parameters = CPU.schedModel().isOutOfOrder()
                                ? describeHardware(Input.Pipeline)
                                : json::Object();
  Parameters["-march"] = validText(CPU.triple().getArchName());
  Parameters["-mcpu"] = CPU.cpu();
  Parameters["-mtriple"] = validText(CPU.triple().str());
  return Parameters;
}

/// Unlike stock's SimulationParameters, all that shapes the simulation.
static json::Object describeOptions(const InputReport &Input) {
  json::Object Options = describeHardware(Input.Pipeline);
  Options["-call-latency"] = Input.CallLatency;
  Options["-iterations"] = Input.Iterations;
  if (!Input.Pipeline.CustomBehaviour)
    Options["-disable-cb"] = true;
  return Options;
}

static json::Array describeResourceKinds(const MCSchedModel &Model) {
  json::Array Kinds;
  for (const MCProcResourceDesc &Desc :
       ArrayRef(Model.ProcResourceTable, Model.NumProcResourceKinds)) {
    json::Array Members;
    for (unsigned Member : ArrayRef(Desc.SubUnitsIdxBegin,
                                    Desc.SubUnitsIdxBegin ? Desc.NumUnits : 0))
      Members.push_back(Model.getProcResource(Member)->Name);
    if (Desc.NumUnits)
      Kinds.push_back(json::Object{{"Name", Desc.Name},
                                   {"Units", Desc.NumUnits},
                                   {"Members", std::move(Members)}});
  }
  return Kinds;
}

void writeReportTrailer(json::OStream &J, const InputReport &Input,
                        const ViewOptions &Views,
                        ArrayRef<SkippedLine> Skipped) {
  const Program &File = *Input.File;
  J.attribute("SimulationParameters", describeParameters(Input));
  J.attributeObject("TargetInfo", [&] {
    J.attribute("CPUName", File.CPU->cpu());
    J.attributeArray("Resources", [&] {
      for (const ResourceTable::Unit &Unit : Input.Resources->units())
        J.value(Unit.Name);
    });
    if (Views.Tables == TableKind::Full)
      J.attribute("ResourceKinds",
                  describeResourceKinds(Input.Resources->model()));
  });
  std::vector<SkippedLine> All(make_second_range(File.Skipped).begin(),
                               make_second_range(File.Skipped).end());
  append_range(All, Skipped);
  writeSkipped(J, All);
  if (Views.Tables != TableKind::None)
    return;

  J.attribute("FormatVersion", ReportFormatVersion);
  J.attribute("Model", modelName(Input.Model));
  J.attributeObject("Source", [&] {
    writeText(J, "File", File.FileName);
    writeText(J, "Features", File.CPU->subtarget().getFeatureString());
    J.attribute("ExtraFeatures", File.ExtraFeatures);
    J.attribute("Syntax", Input.Syntax);
    J.attribute("Options", describeOptions(Input));
  });
}

} // namespace llvm::mca
