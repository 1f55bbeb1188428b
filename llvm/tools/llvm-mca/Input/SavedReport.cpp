//===- SavedReport.cpp - A JSON report as an input ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/SavedReport.h"
#include "Input/Assembly.h"
#include "Input/TargetChoice.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ToolSupport/InputFile.h"
#include "llvm/ToolSupport/JSONFile.h"

namespace llvm::mca {

namespace {

struct SavedInstrument {
  int64_t Instruction = 0;
  std::string Kind, Data;
};

struct SavedRegion {
  Region Description;
  std::string Function;
  uint64_t ElementBytes = 0;
  std::vector<std::string> Instructions;
  std::vector<SavedInstrument> Instruments;
};

struct Saved {
  perf::MachineSpec Target;
  std::string ExtraFeatures;
  int Syntax = 0;
  std::vector<SavedRegion> Regions;
  std::vector<SkippedLine> Skipped;
};

bool fromJSON(const json::Value &Value, SavedInstrument &Result,
              json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  return Fields && Fields.map("Instruction", Result.Instruction) &&
         Fields.map("Kind", Result.Kind) && Fields.map("Data", Result.Data);
}

bool fromJSON(const json::Value &Value, SavedRegion &Result, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  Region &R = Result.Description;

  if (!Fields || !Fields.map("Name", R.Name) ||
      !Fields.map("Instructions", Result.Instructions))
    return false;
  const json::Value Absent = nullptr,
                    *Origin = Value.getAsObject()->get("Source");
  json::ObjectMapper Source(Origin ? *Origin : Absent, Path.field("Source"));
  return Source && Source.map("Titled", R.Titled) &&
         Source.mapOptional("Function", Result.Function) &&
         Source.mapOptional("ElementBytes", Result.ElementBytes) &&
         Source.mapOptional("MinorLoop", R.IsMinorLoop) &&
         Source.mapOptional("AssumedPath", R.AssumedPath) &&
         Source.map("GivenElementsPerIteration", R.ElementsPerIteration) &&
         Source.mapOptional("Instruments", Result.Instruments);
}

} // namespace

bool looksLikeSavedReport(StringRef Contents) {
  // An x86 instruction can start with a brace too, but not with a quote next.
  std::string Start;
  copy_if(Contents.take_front(256), std::back_inserter(Start),
          [](char C) { return isPrint(C) && C != ' '; });
  return StringRef(Start).starts_with("{\"");
}

static Error readRoot(const json::Object &Root, Saved &Result,
                      StringMap<unsigned> &Parameters) {
  if (Root.get("Comparison"))
    return createStringError("this is a comparison; as a baseline, save the "
                             "-json report of one input");
  std::optional<int64_t> Version = Root.getInteger("FormatVersion");
  if (!Version)
    return createStringError(
        "this JSON has no FormatVersion; as a baseline, save a report with "
        "this tool's -json, without -instruction-tables");
  if (*Version != ReportFormatVersion)
    return createStringError("FormatVersion " + Twine(*Version) +
                             " is not one that this release reads; it reads " +
                             Twine(ReportFormatVersion));
  const json::Object *Given = Root.getObject("SimulationParameters"),
                     *Source = Root.getObject("Source");
  if (!Given || !Source || !Source->getObject("Options") ||
      !Root.get("CodeRegions"))
    return createStringError(
        "the report lacks CodeRegions, SimulationParameters or Source.Options");

  json::Path::Root Path("CodeRegions");
  if (!json::fromJSON(*Root.get("CodeRegions"), Result.Regions, Path))
    return Path.getError();
  Result.Target = {Given->getString("-mtriple").value_or("").str(),
                   Given->getString("-mcpu").value_or("").str(),
                   Source->getString("Features").value_or("").str()};
  Result.ExtraFeatures = Source->getString("ExtraFeatures").value_or("");
  Result.Syntax = Source->getInteger("Syntax").value_or(0) != 0;
  for (const auto &[Name, Value] : *Source->getObject("Options"))
    if (std::optional<bool> Flag = Value.getAsBoolean())
      Parameters[Name] = *Flag;
    else if (std::optional<int64_t> Number = Value.getAsInteger())
      Parameters[Name] = std::clamp<int64_t>(*Number, 0, UINT32_MAX);
  if (const json::Array *Skipped = Root.getArray("SkippedLines"))
    for (const json::Value &Line : *Skipped)
      if (const json::Object *Fields = Line.getAsObject())
        Result.Skipped.push_back(
            {Fields->getString("Location").value_or("").str(),
             Fields->getString("Text").value_or("").str(),
             Fields->getString("Reason").value_or("").str()});
  return Error::success();
}

static std::string toAssembly(const Saved &Report, StringRef Comment) {
  std::string Text;
  raw_string_ostream OS(Text);
  for (const SavedRegion &R : Report.Regions) {
    OS << Comment << " LLVM-MCA-BEGIN\n";
    ArrayRef<SavedInstrument> Instruments = R.Instruments;
    for (auto [Number, Instruction] : enumerate(R.Instructions)) {
      for (; !Instruments.empty() &&
             Instruments.front().Instruction <= int64_t(Number);
           Instruments = Instruments.drop_front())
        OS << Comment << " LLVM-MCA-" << Instruments.front().Kind << ' '
           << Instruments.front().Data << '\n';
      OS << Instruction << '\n';
    }
    OS << Comment << " LLVM-MCA-END\n";
  }
  return Text;
}

static Error rebuild(const Saved &Report, StringRef FileName,
                     const InputOptions &Options, SavedReport &Result,
                     Diagnostics &Messages) {
  auto CPU = chooseMachine(Report.Target, {}, Messages);
  if (!CPU)
    return CPU.takeError();
  auto Dialect = withAllInstructions(**CPU, Report.ExtraFeatures);
  if (!Dialect)
    return Dialect.takeError();
  AssemblyOptions How;
  How.Instruments = Options.Instruments;
  How.Dialect = Dialect->get();
  if ((*CPU)->triple().isX86())
    How.Syntax = Report.Syntax;
  std::string Text = toAssembly(Report, (*CPU)->asmInfo().getCommentString());
  if (Error E = readAssembly({Text, FileName}, std::move(*CPU), How, Messages)
                    .moveInto(Result.File))
    return E;

  Program &File = *Result.File;
  if (File.Regions.size() != Report.Regions.size())
    return createStringError("the report's regions are damaged");
  File.Routines.clear();
  for (auto [Parsed, R] : zip(File.Regions, Report.Regions)) {
    Range Extent = Parsed.Parts.front();
    Parsed = R.Description;
    Parsed.Parts = {Extent};
    Parsed.Function = R.Function;
    Parsed.ElementBytes = R.ElementBytes;
    if (!(Parsed.ElementsPerIteration > 0))
      Parsed.ElementsPerIteration.reset();
    File.Routines.push_back(
        {{File.Names.save(R.Function.empty() ? Parsed.Name : R.Function)},
         Extent});
  }
  for (const SkippedLine &Line : Report.Skipped)
    File.Skipped.push_back({UINT64_MAX, Line});
  return Error::success();
}

/// Results are worked out again, so only the code and the options are read.
static bool isResult(StringRef Key) {
  return Key.ends_with("View") || Key.ends_with("Statistics") ||
         is_contained({"BottleneckAnalysis", "Corrections", "Explanation",
                       "Inputs", "Comparison"},
                      Key);
}

Expected<SavedReport> readSavedReport(MemoryBufferRef File,
                                      const InputOptions &Options,
                                      Diagnostics &Messages) {
  auto Text = perf::decodeText(
      MemoryBuffer::getMemBuffer(File, /*RequiresNullTerminator=*/false));
  if (!Text)
    return Text.takeError();
  Expected<json::Value> Root = perf::parseJSONFile(**Text, isResult);
  if (!Root)
    return Root.takeError();
  Saved Report;
  SavedReport Result;
  Error E = Root->getAsObject()
                ? readRoot(*Root->getAsObject(), Report, Result.Parameters)
                : createStringError("not a report");
  if (E || (E = rebuild(Report, File.getBufferIdentifier(), Options, Result,
                        Messages)))
    return createStringError(File.getBufferIdentifier() + ": " +
                             toString(std::move(E)));
  return std::move(Result);
}

} // namespace llvm::mca
