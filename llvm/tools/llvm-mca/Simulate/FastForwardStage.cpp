//===- FastForwardStage.cpp - Skipping the repeating part of a run --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulate/FastForwardStage.h"
#include "llvm/Support/xxhash.h"

namespace llvm::mca {

static constexpr size_t MaxHistoryBytes = 16 << 20;
static constexpr size_t MinHistoryEntries = 4;
static constexpr size_t MaxRetirementCycles = 4096;

FastForwardStage::FastForwardStage(
    const Core &Subject, Counters &Sums,
    ArrayRef<std::unique_ptr<Observer>> Observers, bool MaySkip)
    : Subject(Subject), Feed(*Subject.Feed), Sums(Sums), Observers(Observers),
      MaySkip(MaySkip), CycleCounter(Sums.add()), Writer(Subject),
      NextIterationStart(Subject.Code.size()) {}

std::optional<double> FastForwardStage::periodicCyclesPerIteration() const {
  if (!Found)
    return std::nullopt;
  unsigned Iterations = Found->Instructions / Subject.Code.size();
  return double(Found->Cycles) / Iterations;
}

bool FastForwardStage::isWorthACheckpoint() {
  if (Feed.fetched() <= NextIterationStart)
    return false;
  // With many iterations in flight, a checkpoint costs as much as simulating
  // one, and most periods are even.
  unsigned InFlight = Feed.fetched() - Feed.oldest();
  unsigned Step = InFlight > 8 * Subject.Code.size() ? 2 : 1;
  NextIterationStart =
      alignTo(uint64_t(Feed.fetched()), uint64_t(Step) * Subject.Code.size());
  // While the pipeline fills, no state is like an earlier one. A long block
  // fills it within an iteration, and a checkpoint costs little beside that.
  bool Filling = InFlight > MostInFlight;
  MostInFlight = std::max(MostInFlight, InFlight);
  return !Filling || InFlight <= Subject.Code.size();
}

void FastForwardStage::remember(uint64_t Hash) {
  if (++SinceRemembered < Stride)
    return;
  SinceRemembered = 0;
  if (HistoryBytes > MaxHistoryBytes && History.size() >= MinHistoryEntries) {
    // Starting over with sparser checkpoints finds ever longer periods.
    History.clear();
    HistoryBytes = 0;
    Stride *= 4;
  }
  History[Hash] = {Feed.fetched(), State, Sums.values()};
  HistoryBytes +=
      State.size() * sizeof(uint32_t) + Sums.values().size() * sizeof(uint64_t);
}

void FastForwardStage::lookForPeriod() {
  State.clear();
  Writer.append(State);
  for (const auto &Watcher : Observers)
    Watcher->appendState(State);

  // The shift keeps clear of DenseMap's reserved keys.
  uint64_t Hash =
      xxh3_64bits(ArrayRef(reinterpret_cast<const uint8_t *>(State.data()),
                           State.size() * sizeof(uint32_t))) >>
      1;
  auto Earlier = History.find(Hash);
  if (Earlier == History.end() || Earlier->second.State != State)
    return remember(Hash);

  Found = {Feed.fetched() - Earlier->second.Fetched,
           totalCycles() - Earlier->second.Counts[CycleCounter], Sums.values()};
  for (auto [Growth, Before] : zip(Found->Growth, Earlier->second.Counts))
    Growth -= Before;
}

void FastForwardStage::skipPeriods() {
  if (!all_of(Observers,
              [&](const auto &Watcher) { return Watcher->canSkip(*Found); }))
    return;
  unsigned Periods = (Feed.total() - Feed.fetched()) / Found->Instructions;
  Feed.drop(Periods * Found->Instructions);
  for (auto [Count, Growth] : zip(Sums.values(), Found->Growth))
    Count += Periods * Growth;
  for (const auto &Watcher : Observers)
    Watcher->skip(*Found, Periods);
  MaySkip = false;
}

Error FastForwardStage::cycleStart() {
  if (Feed.isExhausted())
    return Error::success();
  if (!Found && isWorthACheckpoint())
    lookForPeriod();
  if (Found && MaySkip)
    skipPeriods();
  return Error::success();
}

Error FastForwardStage::cycleEnd() {
  uint64_t Cycle = ++Sums[CycleCounter];
  while (!Found && RetirementCycles.size() < MaxRetirementCycles &&
         (RetirementCycles.size() + 1) * Subject.Code.size() <= Feed.finished())
    RetirementCycles.push_back(Cycle);
  return Error::success();
}

} // namespace llvm::mca
