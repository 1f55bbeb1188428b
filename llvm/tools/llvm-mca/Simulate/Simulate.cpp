//===- Simulate.cpp - Running a block through the pipeline ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulate/Simulate.h"
#include "Simulate/FastForwardStage.h"

namespace llvm::mca {

static constexpr uint64_t MaxTimelineRows = 10'000'000;
static constexpr unsigned LongRunIterations = 1000;

static unsigned timelineIterations(const SimulationRequest &Request) {
  return std::min(Request.Iterations, Request.TimelineIterations);
}

static Error checkLimits(const Block &Code, const SimulationRequest &Request) {
  // The library numbers instructions with 32 bits.
  if (uint64_t Total = uint64_t(Code.size()) * Request.Iterations;
      !isUInt<32>(Total))
    return createStringError(
        "simulating " + Twine(Total) +
        " instructions exceeds the limit of 2^32 - 1; lower -iterations");
  if (uint64_t Rows = uint64_t(Code.size()) * timelineIterations(Request);
      Request.Timeline && Rows > MaxTimelineRows)
    return createStringError(
        "a timeline of " + Twine(Rows) + " rows exceeds the limit of " +
        Twine(MaxTimelineRows) + "; lower -timeline-max-iterations");
  return Error::success();
}

static Summary summarize(const Block &Code, const FeedStage &Feed,
                         const PipelineSettings &Settings,
                         unsigned Iterations) {
  const MCSchedModel &Model = Code.model();
  unsigned MicroOps = 0;
  SmallVector<unsigned, 64> ResourceCycles(Model.getNumProcResourceKinds());
  for (auto [Index, Inst] : enumerate(Code.Instructions)) {
    // Stock counts an instruction as it retires.
    if (Feed.wasLost(Index))
      continue;
    MicroOps += Inst->getNumMicroOps();
    for (const auto &[Mask, Usage] : Inst->getDesc().Resources)
      ResourceCycles[Code.Resources.resource(Mask)] += Usage.size();
  }
  Summary Totals;
  Totals.Iterations = Iterations;
  Totals.Instructions = Totals.Iterations * Code.size();
  Totals.TotalUOps = Totals.Iterations * MicroOps;
  Totals.DispatchWidth = Settings.dispatchWidth(Code);
  Totals.BlockRThroughput = computeBlockRThroughput(Model, Totals.DispatchWidth,
                                                    MicroOps, ResourceCycles);
  return Totals;
}

/// The least-squares slope of retirement times, past the pipeline's fill.
static double estimateCyclesPerIteration(ArrayRef<uint64_t> Retirements) {
  ArrayRef<uint64_t> Settled = Retirements.drop_front(Retirements.size() / 4);
  double Middle = (Settled.size() - 1) / 2.0, Covariance = 0, Variance = 0;
  for (auto [Iteration, Cycle] : enumerate(Settled)) {
    double Offset = Iteration - Middle;
    Covariance += Offset * Cycle;
    Variance += Offset * Offset;
  }
  return Covariance / Variance;
}

/// A long latency, such as a call's, can hold up retirement for much of a short
/// run, and hide a chain that sets the pace in the end.
static bool isStillSettling(ArrayRef<uint64_t> Retirements) {
  constexpr uint64_t LongLatency = 50;
  return Retirements.front() > LongLatency &&
         Retirements.back() < 8 * Retirements.front();
}

static std::vector<std::unique_ptr<Observer>>
attachObservers(Core &Subject, Counters &Sums,
                const SimulationRequest &Request) {
  ObserverContext Context{Subject.Code, *Subject.Feed, Sums};
  std::vector<std::unique_ptr<Observer>> Observers;
  if (Request.Dispatch)
    Observers.push_back(observeDispatch(Context));
  if (Request.Scheduling)
    Observers.push_back(observeScheduler(Context));
  if (Request.Retire)
    Observers.push_back(observeRetirement(Context));
  if (Request.RegisterFiles)
    Observers.push_back(observeRegisterFiles(Context));
  if (Request.Bottlenecks)
    Observers.push_back(observeBottlenecks(Context));
  if (Request.Timeline)
    Observers.push_back(observeTimeline(Context, timelineIterations(Request),
                                        Request.TimelineCycles));
  for (const auto &Watcher : Observers)
    Subject.Stages.addEventListener(Watcher.get());
  // The default view hears only the one stage that it needs.
  if (Request.Pressure)
    Subject.Issue->addListener(
        Observers.emplace_back(observePressure(Context, Subject.Pools)).get());
  return Observers;
}

static Expected<Simulation> run(const Block &Code,
                                const PipelineSettings &Settings,
                                const SimulationRequest &Request) {
  Counters Sums;
  Core Subject(Code, Settings, Request.Iterations, Request.Bottlenecks);
  auto Observers = attachObservers(Subject, Sums, Request);
  auto *Rhythm = Subject.append<FastForwardStage>(Subject, Sums, Observers,
                                                  Settings.FastForward);
  if (Error E = Subject.Stages.run().takeError())
    return std::move(E);

  Simulation Result;
  Result.Totals = summarize(Code, *Subject.Feed, Settings, Request.Iterations);
  Result.Totals.TotalCycles = Rhythm->totalCycles();
  for (const auto &Watcher : Observers)
    Watcher->report(Result);
  if (!Request.SteadyState)
    return std::move(Result);

  if (std::optional<double> Exact = Rhythm->periodicCyclesPerIteration()) {
    Result.Totals.CyclesPerIteration = *Exact;
  } else if (Request.Iterations < LongRunIterations &&
             isStillSettling(Rhythm->retirementCycles())) {
    Expected<Simulation> Longer =
        run(Code, Settings, {LongRunIterations, /*SteadyState=*/true});
    if (!Longer)
      return Longer;
    Result.Totals.CyclesPerIteration = Longer->Totals.CyclesPerIteration;
  } else {
    Result.Totals.CyclesPerIteration =
        estimateCyclesPerIteration(Rhythm->retirementCycles());
  }

  return std::move(Result);
}

Expected<Simulation> simulate(const Block &Code,
                              const PipelineSettings &Settings,
                              const SimulationRequest &Request) {
  if (Error E = checkLimits(Code, Request))
    return std::move(E);
  // The steady state is a property of the code, whatever else was asked for,
  // so it always comes from a run of the default kind.
  SimulationRequest Steady;
  Steady.SteadyState = true;
  if (!Request.SteadyState ||
      (Request.Iterations == Steady.Iterations && !Request.Bottlenecks))
    return run(Code, Settings, Request);

  SimulationRequest Rest = Request;
  Rest.SteadyState = false;
  Expected<Simulation> Result = run(Code, Settings, Rest);
  if (!Result)
    return Result;
  Expected<Simulation> Plain = run(Code, Settings, Steady);
  if (!Plain)
    return Plain;
  Result->Totals.CyclesPerIteration = Plain->Totals.CyclesPerIteration;
  return Result;
}

} // namespace llvm::mca
