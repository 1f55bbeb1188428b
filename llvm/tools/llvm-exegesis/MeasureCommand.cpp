//===- MeasureCommand.cpp - The latency, throughput and uops modes --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MeasureCommand.h"
#include "Progress.h"
#include "ResultWriter.h"
#include "Session.h"
#include "Snippet/SnippetFile.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/WithColor.h"
#include "llvm/ToolSupport/InputFile.h"

using namespace llvm;
using namespace llvm::exegesis;

namespace {

class MeasureCommand {
public:
  MeasureCommand(BenchmarkMode Mode, const MeasureOptions &Opts, Session &S)
      : Mode(Mode), Opts(Opts), S(S) {}

  Error openOutputs(StringRef Path);
  Error measureFile();
  Error measureOpcodes();
  /// Whoever names what to measure expects a result for all of it.
  int exitStatus() const {
    return (IsSweep ? NumDone == 0 : !Failures.empty()) ? 1 : 0;
  }

private:
  Error startRunner(size_t Count);
  Error save(ArrayRef<Snippet> Snippets, ArrayRef<Benchmark> Records);
  void noteFailure(StringRef Subject, StringRef Reason);
  void printSummary() const;

  BenchmarkMode Mode;
  const MeasureOptions &Opts;
  Session &S;
  const bool IsSweep = Opts.OpcodeIndex == -1;
  bool ListsFailures = true;
  std::unique_ptr<BenchmarkRunner> Runner;
  std::unique_ptr<ResultWriter> Results;
  std::optional<ObjectDumper> Objects;
  size_t NumDone = 0;
  /// By reason.
  std::map<std::string, size_t> Failures;
};

} // namespace

static raw_ostream &warning() {
  return WithColor::warning(errs(), "llvm-exegesis");
}

Error MeasureCommand::openOutputs(StringRef Path) {
  std::vector<std::string> Files;
  if (!Opts.SnippetsFile.empty())
    Files.push_back(Opts.SnippetsFile);
  if (Error E = ResultWriter::create(Path, Files, *S.Machine).moveInto(Results))
    return E;
  if (Path != "-")
    Files.push_back(Path.str());
  if (Opts.ObjectFile)
    Objects.emplace(*Opts.ObjectFile, Files, *S.Machine);
  return Error::success();
}

Error MeasureCommand::startRunner(size_t Count) {
  constexpr size_t Few = 100;
  RunnerOptions Running = Opts.Running;
  if (Count > Few)
    Running.SampleCycles = SweepSampleCycles;
  if (Running.Aggregation == AggregationMode::MinVariance &&
      !Running.Instruments.LBRPeriod)
    warning() << "each run gives one value, so min-variance keeps them all\n";
  return BenchmarkRunner::create(*S.Writer, Mode, Running).moveInto(Runner);
}

void MeasureCommand::noteFailure(StringRef Subject, StringRef Reason) {
  ++Failures[Reason.split(" at address").first.str()];
  if (!IsSweep)
    WithColor::error(errs(), "llvm-exegesis")
        << "cannot measure " << Subject << ": " << Reason << '\n';
  else if (ListsFailures)
    errs() << (Subject + ": " + Reason + "\n").str();
}

Error MeasureCommand::save(ArrayRef<Snippet> Snippets,
                           ArrayRef<Benchmark> Records) {
  if (Error E = Results->write(Records))
    return E;
  for (const Benchmark &Record : Records) {
    StringRef Subject = Opts.SnippetsFile;
    if (Subject.empty())
      Subject = S.Machine->instrInfo().getName(
          Record.Instructions.front().getOpcode());
    if (Record.Error.empty() || Record.Error == SkippedMessage)
      ++NumDone;
    else
      noteFailure(Subject, Record.Error);
  }
  if (!Objects)
    return Error::success();
  for (const Snippet &Code : Snippets) {
    Expected<std::vector<Bytes>> Functions = Runner->assemble(Code);
    if (!Functions)
      return Functions.takeError();
    for (const Bytes &Function : *Functions) {
      Expected<std::string> Name = Objects->dump(Function);
      if (!Name)
        return Name.takeError();
      errs() << "Check generated assembly with: /usr/bin/objdump -d " << *Name
             << '\n';
    }
  }
  return Error::success();
}

Error MeasureCommand::measureFile() {
  Expected<std::unique_ptr<MemoryBuffer>> Text =
      perf::readTextFile(Opts.SnippetsFile);
  if (!Text)
    return Text.takeError();
  std::vector<std::string> Warnings;
  Expected<Snippet> Code = readSnippetFile(*S.Writer, **Text, Warnings);
  for (StringRef Message : Warnings)
    warning() << Message << '\n';
  if (!Code)
    return Code.takeError();
  if (Error E = startRunner(1))
    return E;
  Expected<std::vector<Benchmark>> Records = Runner->run(Mode, *Code);
  if (!Records)
    return Records.takeError();
  Progress(1, Opts.PrintProgress).show(1);
  return save(*Code, *Records);
}

void MeasureCommand::printSummary() const {
  std::vector<std::pair<std::string, size_t>> Sorted(Failures.begin(),
                                                     Failures.end());
  stable_sort(Sorted,
              [](const auto &A, const auto &B) { return A.second > B.second; });
  bool Measures = Opts.Running.Phase == BenchmarkPhase::Measure;
  errs() << (Measures ? "Measured " : "Prepared ") << NumDone
         << " snippets. The rest, by reason:\n";
  for (const auto &[Reason, Count] : Sorted)
    errs() << format_decimal(Count, 7) << "  " << Reason << '\n';
}

Error MeasureCommand::measureOpcodes() {
  Expected<std::vector<unsigned>> Opcodes = S.selectOpcodes(Opts);
  if (!Opcodes)
    return Opcodes.takeError();
  const MCInstrInfo &Info = S.Machine->instrInfo();
  if (Opts.SkipWithoutSchedClass)
    erase_if(*Opcodes, [&](unsigned Opcode) {
      if (Info.get(Opcode).getSchedClass())
        return false;
      errs() << Info.getName(Opcode)
             << ": ignoring instruction without sched class\n";
      return true;
    });
  if (Error E = startRunner(Opcodes->size()))
    return E;

  Progress Meter(Opcodes->size(), Opts.PrintProgress);
  ListsFailures = !errs().is_displayed();
  Sweep Run = {*S.Writer, *S.Policy, *Runner, Mode, Opts.Generation};
  if (Error E = Run.run(*Opcodes, [&](SweepBatch &Batch) {
        Meter.clear();
        for (const auto &[Opcode, Reason] : Batch.Refusals)
          noteFailure(Info.getName(Opcode), Reason);
        Error Saved = save(Batch.Snippets, Batch.Records);
        Meter.show(Batch.OpcodesDone);
        return Saved;
      }))
    return E;
  Meter.clear();
  if (IsSweep)
    printSummary();
  return Error::success();
}

Expected<int> exegesis::runMeasurement(BenchmarkMode Mode,
                                       const Options &Shared) {
  Expected<MeasureOptions> Opts = getMeasureOptions(Mode);
  if (!Opts)
    return Opts.takeError();
  if (Opts->OpcodeIndex.has_value() + !Opts->OpcodeNames.empty() +
          !Opts->SnippetsFile.empty() !=
      1)
    return createStringError(
        "please provide one and only one of 'opcode-index', "
        "'opcode-name' or 'snippets-file'");
  if (Shared.BenchmarkFiles.size() > 1)
    return createStringError(
        "results go to one file, but -benchmarks-file is repeated");
  Expected<Session> S = Session::create(Shared.Machine, *Opts);
  if (!S)
    return S.takeError();

  MeasureCommand Command(Mode, *Opts, *S);
  bool HasFile =
      !Shared.BenchmarkFiles.empty() && !Shared.BenchmarkFiles[0].empty();
  if (Error E = Command.openOutputs(HasFile ? Shared.BenchmarkFiles[0] : "-"))
    return std::move(E);
  if (Error E = Opts->SnippetsFile.empty() ? Command.measureOpcodes()
                                           : Command.measureFile())
    return std::move(E);
  return Command.exitStatus();
}
