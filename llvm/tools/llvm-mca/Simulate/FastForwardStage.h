//===- FastForwardStage.h - Skipping the repeating part of a run ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A loop's pipeline soon falls into a rhythm. Once per iteration this stage
// writes down the whole state. When that equals an earlier state, the events in
// between will repeat for as long as instructions last, so whole periods can be
// dropped from the feed and their counts added instead. The pipeline still
// drains for real, so every result is exact.
//
//===----------------------------------------------------------------------===//

#ifndef SIMULATE_FASTFORWARDSTAGE_H
#define SIMULATE_FASTFORWARDSTAGE_H

#include "Simulate/CoreState.h"

namespace llvm::mca {

/// Goes last in the pipeline, where it is the first to see a cycle start.
class FastForwardStage final : public Stage {
public:
  /// Without \p MaySkip, it finds the period but simulates every cycle.
  FastForwardStage(const Core &Subject, Counters &Sums,
                   ArrayRef<std::unique_ptr<Observer>> Observers, bool MaySkip);

  uint64_t totalCycles() const { return Sums[CycleCounter]; }

  /// Exact, if the state has repeated.
  std::optional<double> periodicCyclesPerIteration() const;

  /// The cycle by which each of the first iterations had retired.
  ArrayRef<uint64_t> retirementCycles() const { return RetirementCycles; }

  bool hasWorkToComplete() const override { return false; }
  Error execute(InstRef &) override { return Error::success(); }
  Error cycleStart() override;
  Error cycleEnd() override;

private:
  struct Checkpoint {
    unsigned Fetched;
    StateWords State;
    std::vector<uint64_t> Counts;
  };

  bool isWorthACheckpoint();
  void lookForPeriod();
  void remember(uint64_t Hash);
  void skipPeriods();

  const Core &Subject;
  FeedStage &Feed;
  Counters &Sums;
  ArrayRef<std::unique_ptr<Observer>> Observers;
  bool MaySkip;
  const size_t CycleCounter;

  CoreStateWriter Writer;
  StateWords State;
  uint64_t NextIterationStart;
  unsigned MostInFlight = 0;
  DenseMap<uint64_t, Checkpoint> History;
  size_t HistoryBytes = 0;
  /// Only every this many checkpoints is remembered.
  unsigned Stride = 1;
  unsigned SinceRemembered = 0;
  std::optional<Period> Found;
  std::vector<uint64_t> RetirementCycles;
};

} // namespace llvm::mca

#endif // SIMULATE_FASTFORWARDSTAGE_H
