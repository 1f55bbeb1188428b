//===- ProfileCommand.cpp - The profile mode ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ProfileCommand.h"
#include "Calibration/Corrections.h"
#include "Calibration/Mechanisms.h"
#include "Progress.h"
#include "Session.h"

#include "llvm/ToolSupport/OutputFile.h"

using namespace llvm;
using namespace llvm::exegesis;

namespace {

class Profiler {
public:
  Profiler(Session &S, BenchmarkRunner &Runner, bool PrintProgress)
      : S(S), Runner(Runner), PrintProgress(PrintProgress) {}

  /// Adds the latency and throughput of \p Opcodes to the records.
  Error measure(ArrayRef<unsigned> Opcodes, unsigned Seed);
  perf::Profile distil() const;
  void printSummary(const perf::Profile &Result) const;
  bool hasMeasured() const { return NumNoisy < Records.size(); }

private:
  Session &S;
  BenchmarkRunner &Runner;
  bool PrintProgress;
  std::vector<Benchmark> Records;
  size_t NumNoisy = 0;
};

} // namespace

Error Profiler::measure(ArrayRef<unsigned> Opcodes, unsigned Seed) {
  // A load has a second chain, through its register operand.
  std::vector<unsigned> Loads, Others;
  for (unsigned Opcode : Opcodes) {
    const MCInstrDesc &Desc = S.Machine->instrInfo().get(Opcode);
    if (!Desc.mayStore())
      (Desc.mayLoad() ? Loads : Others).push_back(Opcode);
  }
  const std::tuple<BenchmarkMode, ArrayRef<unsigned>, unsigned> Parts[] = {
      {BenchmarkMode::InverseThroughput, Opcodes, 1},
      {BenchmarkMode::Latency, Others, 1},
      {BenchmarkMode::Latency, Loads, 2}};

  Progress Meter(Opcodes.size() + Others.size() + Loads.size(), PrintProgress);
  size_t Done = 0;
  for (auto [Mode, List, MaxConfigs] : Parts) {
    Sweep Run = {*S.Writer, *S.Policy, Runner, Mode, {MaxConfigs, Seed}};
    if (Error E = Run.run(List, [&](SweepBatch &Batch) {
          for (Benchmark &Record : Batch.Records) {
            bool IsNoisy = StringRef(Record.Error).starts_with("noisy");
            NumNoisy += IsNoisy;
            if (IsNoisy || Record.Error.empty())
              Records.push_back(std::move(Record));
          }
          Meter.show(Done + Batch.OpcodesDone);
          return Error::success();
        }))
      return E;
    Done += List.size();
  }
  return Error::success();
}

perf::Profile Profiler::distil() const {
  return distilProfile(*S.Machine, to_vector_of<const Benchmark *, 0>(
                                       make_pointer_range(Records)));
}

void Profiler::printSummary(const perf::Profile &Result) const {
  errs() << "Measured " << Records.size() - NumNoisy << " snippets on "
         << Result.CPU << " (" << NumNoisy
         << " more were noisy). The profile corrects " << Result.Opcodes.size()
         << " opcodes and sets "
         << count_if(Result.Mechanisms,
                     [](const auto &P) { return P.has_value(); })
         << " mechanisms.\n";
}

/// Only what to measure, and with which counter, is the user's choice.
static Expected<MeasureOptions> getProfileOptions(const Options &Shared) {
  Expected<MeasureOptions> Opts = getMeasureOptions(BenchmarkMode::Latency);
  if (!Opts)
    return Opts;
  if (Shared.ProfileFile.empty())
    return createStringError("-mode=profile needs -profile-file=FILE to write");
  const RunnerOptions &Given = Opts->Running;
  if (!Opts->SnippetsFile.empty() || !Shared.BenchmarkFiles.empty() ||
      Given.Phase != BenchmarkPhase::Measure ||
      Given.Repetition != RepetitionMode::Auto || Given.Aggregation ||
      Given.Instruments.Dummy)
    return createStringError(
        "-mode=profile makes, repeats and aggregates its own snippets, and "
        "writes only the profile; remove the options for those steps");
  if (!Opts->OpcodeIndex && Opts->OpcodeNames.empty())
    Opts->OpcodeIndex = -1;
  Opts->Running.SampleCycles = SweepSampleCycles;
  Opts->Running.Runs = std::min(Given.Runs, 15u);
  return Opts;
}

Expected<int> exegesis::runProfile(const Options &Shared) {
  Expected<MeasureOptions> Opts = getProfileOptions(Shared);
  if (!Opts)
    return Opts.takeError();
  Expected<Session> S = Session::create(Shared.Machine, *Opts);
  if (!S)
    return S.takeError();
  if (!S->Machine->schedModel().hasInstrSchedModel())
    return createStringError("LLVM has no model of '" + S->Machine->cpu() +
                             "' to correct; name a similar CPU with -mcpu");
  Expected<std::vector<unsigned>> Opcodes = S->selectOpcodes(*Opts);
  if (!Opcodes)
    return Opcodes.takeError();
  auto Output = perf::OutputFile::open(Shared.ProfileFile, {});
  if (!Output)
    return Output.takeError();
  auto Runner = BenchmarkRunner::create(*S->Writer, BenchmarkMode::Latency,
                                        Opts->Running);
  if (!Runner)
    return Runner.takeError();

  // A correction must show twice, at different times and in other registers.
  Profiler Host(*S, **Runner, Opts->PrintProgress);
  if (Error E = Host.measure(*Opcodes, /*Seed=*/0))
    return std::move(E);
  perf::Profile Suspects = Host.distil();
  erase_if(*Opcodes, [&](unsigned Opcode) {
    return !Suspects.Opcodes.count(S->Machine->instrInfo().getName(Opcode));
  });
  if (Error E = Host.measure(*Opcodes, /*Seed=*/1))
    return std::move(E);
  if (!Host.hasMeasured())
    return createStringError(
        "nothing could be measured; -mode=latency gives each opcode's reason");

  perf::Profile Result = Host.distil();
  if (Error E = measureMechanisms(*S->Writer, **Runner, Result))
    return std::move(E);
  perf::writeProfile((*Output)->os(), Result);
  if (Error E = (*Output)->commit())
    return std::move(E);
  Host.printSummary(Result);
  return 0;
}
