//===- Run.cpp - Analysing every region of every input --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analyze/Run.h"
#include "Analyze/Output.h"
#include "Analyze/Parallel.h"

namespace llvm::mca {

/// Keeps only what the tables need, as they hold every region at once.
static void trim(RegionReport &R) {
  R.Info = std::vector<InstructionInfo>();
  R.Instruments = {};
  Simulation Kept{R.Run.Totals};
  if (const std::optional<ResourcePressure> &Pressure = R.Run.Pressure)
    Kept.Pressure = {Pressure->NumUnits,
                     ArrayRef(Pressure->Cycles).take_back(Pressure->NumUnits)};
  if (R.Run.Chart)
    Kept.Chart.emplace().Waits = {R.Run.Chart->totalWaits()};
  R.Run = std::move(Kept);
}

static void summarizeInput(const InputReport &Input, bool IsBaseline,
                           bool HasResults, const Options &Opts,
                           RunResult &Result, Diagnostics &Messages) {
  StringRef File = Input.File->FileName;
  if (Input.NumSkipped)
    warn(Messages, File,
         "skipped " + Twine(Input.NumSkipped) +
             (Input.NumSkipped == 1 ? " instruction" : " instructions") +
             ", so the results are incomplete");
  if (HasResults)
    return;
  // A later build whose loops or functions are gone is a finding, not an error.
  bool LacksLoops = Opts.Loops && !Input.File->Routines.empty();
  bool IsError = IsBaseline || (!LacksLoops && Opts.Functions.empty());
  Messages.emplace_back(
      File, IsError ? llvm::SourceMgr::DK_Error : llvm::SourceMgr::DK_Warning,
      LacksLoops
          ? "no loops found; without -loops, straight code is analysed as it is"
          : "no assembly instructions found.");
  Result.Failed |= IsError;
}

RunResult analyzeAll(ArrayRef<Subject> Subjects, const Options &Opts,
                     raw_fd_ostream &OS,
                     function_ref<void(const Diagnostics &)> Tell) {
  // Each input has a job per region, and one more that closes it.
  std::vector<std::pair<unsigned, size_t>> Jobs;
  std::vector<InputReport> Inputs;
  for (auto [Number, S] : enumerate(Subjects)) {
    Inputs.push_back(S.Report);
    for (size_t Region = 0; Region <= S.Regions.size(); ++Region)
      Jobs.push_back({Number, Region});
  }

  std::unique_ptr<Output> Out = createOutput(OS, Opts);
  SimulationCache Cache;
  using Finished = std::pair<RegionOutcome, std::string>;
  auto Analyze = [&](size_t Job) {
    auto [Number, Region] = Jobs[Job];
    const Subject &S = Subjects[Number];
    Finished Done;
    if (Region == S.Regions.size())
      return Done;
    Done.first = analyzeRegion(S, Region, Opts, Cache);
    if (Done.first.isReportable())
      Done.second = Out->render(S.Report, Done.first.Report);

    return Done;
  };

  RunResult Result;
  std::vector<SkippedLine> Skipped;
  bool HasResults = false;
  auto Collect = [&](size_t Job, Finished Done) {
    auto [Number, Region] = Jobs[Job];
    RegionOutcome &Outcome = Done.first;
    InputReport &Input = Inputs[Number];
    if (Region == 0)
      Out->beginInput(Input);
    if (Outcome.isReportable())
      Out->add(Input, Outcome.Report, Done.second);
    HasResults |= Outcome.isReportable() || Outcome.Failed;
    Result.Failed |= Outcome.Failed;
    append_range(Skipped, Outcome.Report.Skipped);
    if (Region == Subjects[Number].Regions.size()) {
      Input.NumSkipped += Skipped.size();
      summarizeInput(Input, Number == 0, std::exchange(HasResults, false), Opts,
                     Result, Outcome.Messages);
      Out->endInput(Input, std::exchange(Skipped, {}));
    } else if (Opts.needsTable()) {
      trim(Outcome.Report);
      Input.Regions.push_back(std::move(Outcome.Report));
    }
    Tell(Outcome.Messages);
    return !OS.has_error();
  };
  forEachInOrder(Jobs.size(), Jobs.size() > 2 ? Opts.Threads : 1, Analyze,
                 Collect);
  if (OS.has_error())
    return Result;

  if (!Opts.needsTable()) {
    Out->finish(nullptr);
    return Result;
  }
  Comparison Verdicts =
      compare(Inputs, *Opts.verdictModel(), Opts.FailIfSlower);
  Out->finish(&Verdicts);
  Result.GateFailures = Verdicts.GateFailures;
  return Result;
}

} // namespace llvm::mca
