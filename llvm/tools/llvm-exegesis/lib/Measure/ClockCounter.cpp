//===- ClockCounter.cpp - Cycles without hardware counters ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/ClockCounter.h"
#include "Measure/Statistics.h"
#include "llvm/ADT/SmallVectorExtras.h"

#include "llvm/TargetParser/Host.h"
#include <cmath>

using namespace llvm;
using namespace llvm::exegesis;
using namespace std::chrono_literals;

static constexpr size_t RoundsInRun = 4;
static constexpr unsigned ShortChainTrips = 2, LongChainTrips = 14,
                          ProbeTrips = 80;

void QuietLevel::observe(ArrayRef<double> ProbeCycles) {
  constexpr double BinWidth = 8, Tolerance = 1.05;
  for (double Cycles : ProbeCycles)
    ++Histogram[std::clamp(Cycles / BinWidth, 0.0, 1e4)];
  Observed += ProbeCycles.size();

  // The very lowest are probes whose calibration was disturbed.
  uint64_t Skipped = std::max<uint64_t>(16, Observed / 50), Seen = 0;
  for (auto [Bin, Count] : Histogram)
    if ((Seen += Count) >= Skipped) {
      Threshold = std::min(Bin * BinWidth * Tolerance,
                           ProbeTrips * runtime::NopsInTrip / MinWidth * 1.1);
      return;
    }
}

/// Every core with two hardware threads is at least four wide, and a busy
/// sibling halves that. Narrower cores are taken at their model's word.
static double getMinHostWidth() {
  Expected<std::unique_ptr<perf::Machine>> Host =
      perf::Machine::create({sys::getProcessTriple(), "native"});
  if (!Host) {
    consumeError(Host.takeError());
    return 1;
  }
  return (*Host)->triple().isX86() && (*Host)->schedModel().IssueWidth >= 4 ? 4
                                                                            : 1;
}

/// The durations of one round, in ticks.
struct ClockCounter::Round {
  double ShortChain, LongChain, Baseline, Full;
  bool IsQuiet;
};

template <typename RoundType>
static double typical(ArrayRef<RoundType> Rounds, double RoundType::*Series) {
  return interquartileMean(
      map_to_vector<32>(Rounds, [&](const RoundType &R) { return R.*Series; }));
}

template <typename RoundType>
static double ticksPerCycle(ArrayRef<RoundType> Rounds) {
  double Ticks = typical(Rounds, &RoundType::LongChain) -
                 typical(Rounds, &RoundType::ShortChain);
  // An interrupt can make the short chain the slower one.
  return std::max(Ticks, 1.0) /
         ((LongChainTrips - ShortChainTrips) * runtime::AdditionsInTrip);
}

template <typename RoundType>
static double cyclesPerSample(ArrayRef<RoundType> Rounds) {
  return (typical(Rounds, &RoundType::Full) -
          typical(Rounds, &RoundType::Baseline)) /
         ticksPerCycle(Rounds);
}

ClockCounter::ClockCounter(Sandbox &Box) : Box(Box), Quiet(getMinHostWidth()) {}

/// Without \p W, only calibrates and probes.
Expected<std::vector<ClockCounter::Round>>
ClockCounter::runRounds(const Workload *W, size_t Count) {
  if (!W)
    Box.begin();
  else if (Error E = Box.begin(*W))
    return std::move(E);
  const runtime::EntryPoints &Entry = runtime::entryPoints();
  auto Sample = [&](const Routine &R) {
    Box.call(R.Address);
    return &Box.call(R.Address, W->Calls);
  };
  std::vector<std::array<const int64_t *, 4>> Times;
  std::vector<const int64_t *> Probes;
  // The first round, and every call whose time is not kept, only warm up.
  for (size_t I = 0; I <= Count; ++I) {
    Box.callRuntime(Entry.AddChain, 1);
    const int64_t *Short = &Box.callRuntime(Entry.AddChain, ShortChainTrips);
    const int64_t *Long = &Box.callRuntime(Entry.AddChain, LongChainTrips);
    const int64_t *Baseline = W ? Sample(W->Baseline) : Short;
    const int64_t *Full = W ? Sample(W->Full) : Short;
    Times.push_back({Short, Long, Baseline, Full});
    Box.callRuntime(Entry.Nops, 4);
    Probes.push_back(&Box.callRuntime(Entry.Nops, ProbeTrips));
  }
  if (Error E = Box.run())
    return std::move(E);

  std::vector<Round> Rounds;
  for (auto [Short, Long, Baseline, Full] : drop_begin(Times))
    Rounds.push_back({double(*Short), double(*Long), double(*Baseline),
                      double(*Full), false});
  double Scale = ticksPerCycle<Round>(Rounds);
  SmallVector<double> Cycles = map_to_vector(
      Probes, [&](const int64_t *Ticks) { return *Ticks / Scale; });
  Quiet.observe(Cycles);
  for (auto [I, R] : enumerate(Rounds))
    R.IsQuiet = Quiet.isQuiet(Cycles[I]) && Quiet.isQuiet(Cycles[I + 1]);
  return Rounds;
}

Error ClockCounter::learnQuietLevel() {
  HasLearned = true;
  for (Clock::time_point End = Clock::now() + 250ms; Clock::now() < End;)
    if (Error E = runRounds(nullptr, 128).takeError())
      return E;
  return Error::success();
}

Error ClockCounter::awaitQuiet() {
  // After some seconds of grace, at most half of the time is spent waiting.
  for (Clock::time_point Now = Clock::now();
       2 * Waited < 10s + (Now - Start);) {
    Expected<std::vector<Round>> Rounds = runRounds(nullptr, 16);
    if (!Rounds)
      return Rounds.takeError();
    if (count_if(*Rounds, [](const Round &R) { return R.IsQuiet; }) >= 8)
      break;
    Box.moveToNextCPU();
    Clock::time_point Before = std::exchange(Now, Clock::now());
    Waited += Now - Before;
  }
  return Error::success();
}

Expected<std::vector<Reading>> ClockCounter::read(const Workload &W,
                                                  unsigned Runs) {
  if (!HasLearned)
    if (Error E = learnQuietLevel())
      return std::move(E);
  // Spare rounds make up for the odd interrupt.
  Expected<std::vector<Round>> Rounds = runRounds(&W, Runs * RoundsInRun + 2);
  if (!Rounds)
    return Rounds.takeError();
  erase_if(*Rounds, [](const Round &R) { return !R.IsQuiet; });
  std::vector<Reading> Readings;
  for (ArrayRef<Round> Rest = *Rounds;
       Rest.size() >= RoundsInRun && Readings.size() < Runs;
       Rest = Rest.drop_front(RoundsInRun)) {
    double Cycles = cyclesPerSample(Rest.take_front(RoundsInRun));
    Readings.push_back({{std::max(0.0, Cycles / (W.Calls * W.Iterations))}});
  }
  if (Readings.empty())
    if (Error E = awaitQuiet())
      return std::move(E);
  return Readings;
}

StringRef ClockCounter::explainDisturbance() const {
  return "noisy: other work kept this core busy; try again when it is idle";
}

Expected<double> ClockCounter::chooseCalls(Workload &W, double Cycles) {
  constexpr uint64_t MaxCalls = 256;
  W.Calls = 1;
  // One round would do, but an interrupt can spoil it.
  double PerCall = INFINITY;
  for (int Attempt = 0; Attempt < 2 && PerCall > 2 * Cycles; ++Attempt) {
    Expected<std::vector<Round>> Rounds = runRounds(&W, 1);
    if (!Rounds)
      return Rounds.takeError();
    PerCall = std::min(PerCall, cyclesPerSample<Round>(*Rounds));
  }
  W.Calls = std::ceil(Cycles / std::max(PerCall, Cycles / MaxCalls));
  return PerCall;
}

Expected<Workload>
ClockCounter::fit(function_ref<Expected<Workload>(uint64_t)> Make,
                  uint64_t MaxIterations, double Cycles) {
  constexpr uint64_t MinIterations = 16;
  Expected<Workload> W = Make(MaxIterations);
  if (!W)
    return W;
  Expected<double> PerCall = chooseCalls(*W, Cycles);
  if (!PerCall)
    return PerCall.takeError();
  if (*PerCall > 2 * Cycles && MaxIterations > MinIterations)
    return Make(
        std::max<uint64_t>(MinIterations, MaxIterations * Cycles / *PerCall));

  return W;
}
