//===- ClockCounter.h - Cycles without hardware counters ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The clock ticks at a fixed rate while the core's speed wanders, so each round
// of a run times a chain of additions, which gives the ticks in a cycle, next
// to the workload. It also times a stream of NOPs before and after: that slows
// down when the core's other hardware thread is busy, and the round is then
// dropped.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_CLOCKCOUNTER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_CLOCKCOUNTER_H

#include "Measure/Counter.h"
#include "Measure/Sandbox.h"
#include <map>

namespace llvm::exegesis {

/// Learns how fast the NOP probe is on an idle core.
class QuietLevel {
public:
  /// No idle core of this host runs fewer than \p MinWidth NOPs in a cycle.
  explicit QuietLevel(double MinWidth) : MinWidth(MinWidth) {}

  void observe(ArrayRef<double> ProbeCycles);
  bool isQuiet(double ProbeCycles) const { return ProbeCycles <= Threshold; }

private:
  double MinWidth;
  /// By cycles, rounded.
  std::map<unsigned, uint64_t> Histogram;
  uint64_t Observed = 0;
  double Threshold = 0;
};

class ClockCounter : public Counter {
public:
  explicit ClockCounter(Sandbox &Box);

  StringRef name() const override { return "clock"; }
  Expected<std::vector<Reading>> read(const Workload &W,
                                      unsigned Runs) override;

  StringRef explainDisturbance() const override;

  /// Makes a workload of at most \p MaxIterations whose samples take about
  /// \p Cycles: long enough to time, and too short to be interrupted often.
  Expected<Workload> fit(function_ref<Expected<Workload>(uint64_t)> Make,
                         uint64_t MaxIterations, double Cycles);

  /// Sets the calls of \p W so that a sample takes at least \p Cycles. Returns
  /// roughly the cycles by which one call of Full outlasts one of Baseline.
  Expected<double> chooseCalls(Workload &W, double Cycles);

  /// Returns when the core is idle, or when waiting has taken too long.
  Error awaitQuiet();

private:
  using Clock = std::chrono::steady_clock;
  struct Round;

  Expected<std::vector<Round>> runRounds(const Workload *W, size_t Count);
  Error learnQuietLevel();

  Sandbox &Box;
  QuietLevel Quiet;
  bool HasLearned = false;
  Clock::time_point Start = Clock::now();
  Clock::duration Waited{0};
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_CLOCKCOUNTER_H
