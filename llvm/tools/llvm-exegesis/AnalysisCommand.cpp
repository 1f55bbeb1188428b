//===- AnalysisCommand.cpp - -mode=analysis -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AnalysisCommand.h"
#include "AnalysisOptions.h"
#include "Calibration/Corrections.h"
#include "Views/ClusterCSV.h"
#include "Views/FindingsJSON.h"
#include "Views/Format.h"
#include "Views/ReportPage.h"
#include "Views/Summary.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"
#include "llvm/ToolSupport/InputFile.h"
#include "llvm/ToolSupport/OutputFile.h"

using namespace llvm;
using namespace llvm::exegesis;

namespace {

constexpr int MismatchStatus = 2;

struct Output {
  std::string Path;
  std::function<Error(raw_ostream &, const Analysis &)> Write;
  std::unique_ptr<perf::OutputFile> File;
};

} // namespace

static raw_ostream &warning() {
  return WithColor::warning(errs(), "llvm-exegesis");
}

static void writeCorrections(raw_ostream &OS, const Analysis &Result) {
  auto Records = to_vector_of<const Benchmark *, 0>(
      make_pointer_range(Result.Benchmarks.Records));
  perf::writeProfile(OS, distilProfile(Result.machine(), Records));
}

static std::vector<Output> listOutputs(const AnalysisOptions &Options,
                                       StringRef ProfileFile) {
  std::vector<Output> Outputs;
  auto Add = [&](StringRef Path, auto Write, auto... Arguments) {
    Outputs.push_back(
        {Path.str(), [=](raw_ostream &OS, const Analysis &Result) {
           Write(OS, Result, Arguments...);
           return Error::success();
         }});
  };
  if (!Options.ClustersFile.empty())
    Outputs.push_back({Options.ClustersFile, writeClusterCSV});
  if (!Options.ReportFile.empty())
    Add(Options.ReportFile, writeReportPage, Options.ShowUnstable);
  if (!Options.JSONFile.empty())
    Add(Options.JSONFile, writeFindingsJSON);
  if (!ProfileFile.empty())
    Add(ProfileFile, writeCorrections);
  if (Outputs.empty())
    Add("-", writeSummary, Options.ShowUnstable);
  return Outputs;
}

/// Streams and devices can take several outputs in turn; a file cannot.
static bool isSameFile(StringRef A, StringRef B) {
  auto FolderOf = [](StringRef Path) {
    return sys::path::has_parent_path(Path) ? sys::path::parent_path(Path)
                                            : ".";
  };
  if (A == "-" || B == "-")
    return false;
  if (sys::fs::exists(A))
    return sys::fs::is_regular_file(A) && sys::fs::equivalent(A, B);
  return sys::path::filename(A) == sys::path::filename(B) &&
         sys::fs::equivalent(FolderOf(A), FolderOf(B));
}

static Error openOutputs(MutableArrayRef<Output> Outputs,
                         ArrayRef<std::string> Inputs) {
  for (auto [Index, Out] : enumerate(Outputs)) {
    if (Error E = perf::OutputFile::open(Out.Path, Inputs).moveInto(Out.File))
      return E;
    for (const Output &Earlier : Outputs.take_front(Index))
      if (isSameFile(Earlier.Path, Out.Path))
        return createStringError("two outputs would both replace '" + Out.Path +
                                 "'; give each a file of its own");
  }
  return Error::success();
}

static Expected<BenchmarkSet> readFiles(ArrayRef<std::string> Paths,
                                        const ReadOptions &Options) {
  if (Paths.empty() || is_contained(Paths, ""))
    return createStringError("-benchmarks-file must be set; '-' reads standard "
                             "input");
  if (count(Paths, "-") > 1)
    return createStringError("standard input can be read only once");
  std::vector<std::unique_ptr<MemoryBuffer>> Files;
  std::vector<MemoryBufferRef> Texts;
  for (StringRef Path : Paths) {
    if (Error E = perf::readTextFile(Path).moveInto(Files.emplace_back()))
      return std::move(E);
    Texts.push_back(*Files.back());
  }
  return readBenchmarks(Texts, Options);
}

static void warnOfSkipped(ArrayRef<SkippedRecord> Skipped) {
  constexpr size_t MaxWarnings = 20;
  for (const SkippedRecord &Record : Skipped.take_front(MaxWarnings))
    (warning() << Record.Where.str() << ": ").write_escaped(Record.Reason)
        << "; skipping the record\n";
  if (Skipped.size() > MaxWarnings)
    warning() << "skipping " << Skipped.size() - MaxWarnings
              << " more; -analysis-json-output-file lists them\n";
}

static void warnOfUnusedMachine(const perf::MachineSpec &Given,
                                const perf::Machine &Used) {
  if (Given.CPU != "native" && Given.CPU != Used.cpu())
    warning() << "using the records' CPU, '" << Used.cpu()
              << "'; -mcpu needs -analysis-override-benchmark-triple-and-cpu\n";
}

static void warnOfUnknownKeys(const Analysis &Result) {
  for (const ModeAnalysis &Mode : Result.Modes)
    if (!Mode.UnknownKeys.empty())
      (warning() << "the model of " << Result.machine().cpu() << " has no '")
              .write_escaped(join(Mode.UnknownKeys, "', '"))
          << "', so every " << getName(Mode.Mode) << " point mismatches\n";
}

/// The exit status under -analysis-fail-on-mismatch.
static Expected<int> applyGate(const Analysis &Result, bool ShowUnstable) {
  if (!Result.Counts.compared())
    return createStringError("no point has measurements to compare");
  size_t Mismatching = 0;
  for (const ModeAnalysis &Mode : Result.Modes) {
    Mismatching += Mode.countMismatchingClasses(/*OfUnstable=*/false);
    if (ShowUnstable)
      Mismatching += Mode.countMismatchingClasses(/*OfUnstable=*/true);
  }
  if (!Mismatching)
    return 0;
  errs() << "Found " << Counted{Mismatching, "mismatching class"} << '\n';
  return MismatchStatus;
}

Expected<int> exegesis::runAnalysis(const Options &Shared) {
  Expected<AnalysisOptions> Options = getAnalysisOptions();
  if (!Options)
    return Options.takeError();
  std::vector<Output> Outputs = listOutputs(*Options, Shared.ProfileFile);
  if (Error E = openOutputs(Outputs, Shared.BenchmarkFiles))
    return std::move(E);

  Expected<BenchmarkSet> Benchmarks = readFiles(
      Shared.BenchmarkFiles, {Shared.Machine, Options->OverrideMachine});
  if (!Benchmarks)
    return Benchmarks.takeError();
  warnOfSkipped(Benchmarks->Skipped);
  if (Benchmarks->Records.empty())
    return createStringError("every record was skipped");
  warnOfUnusedMachine(Shared.Machine, *Benchmarks->Machine);
  errs() << "Parsed " << Benchmarks->Records.size() << " benchmark points\n";

  Expected<Analysis> Result = analyze(*Benchmarks, Options->Settings);
  if (!Result)
    return Result.takeError();
  warnOfUnknownKeys(*Result);

  // For the disassembler behind the CSV.
  CrashRecoveryContext::Enable();
  for (Output &Out : Outputs) {
    if (Error E = Out.Write(Out.File->os(), *Result))
      return std::move(E);
    if (Error E = Out.File->commit())
      return std::move(E);
  }
  return Options->FailOnMismatch ? applyGate(*Result, Options->ShowUnstable)
                                 : 0;
}
