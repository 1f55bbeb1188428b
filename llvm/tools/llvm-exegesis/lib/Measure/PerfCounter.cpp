//===- PerfCounter.cpp - Counts hardware events ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/PerfCounter.h"

using namespace llvm;
using namespace llvm::exegesis;

/// The words that reading a group gives.
enum GroupWord { NumMembers, TimeEnabled, TimeRunning, FirstCount };

Expected<std::unique_ptr<PerfCounter>>
PerfCounter::create(Sandbox &Box, ClockCounter *Clock,
                    ArrayRef<EventCode> Terms, ArrayRef<EventCode> Validation) {
  std::unique_ptr<PerfCounter> Result(new PerfCounter(Box, Clock));
  Result->Codes = Terms;
  Result->NumTerms = Terms.size();
  append_range(Result->Codes, Validation);
  if (Error E = Result->open())
    return std::move(E);
  return std::move(Result);
}

/// A sandbox gets a new process after a hang.
Error PerfCounter::open() {
  if (Watched == Box.pid())
    return Error::success();
  Group.clear();
  for (const EventCode &Code : Codes) {
    Expected<PerfEvent> Event =
        Group.empty() ? PerfEvent::openLeader(Code, Box.pid())
                      : PerfEvent::openMember(Code, Box.pid(), Group.front());
    if (!Event)
      return Event.takeError();
    Group.push_back(std::move(*Event));
  }
  Watched = Box.pid();
  return Error::success();
}

PerfCounter::Interval PerfCounter::around(function_ref<void()> AddSteps) {
  auto Read = [&] {
    return Box.read(Group.front().descriptor(), FirstCount + Group.size());
  };
  ArrayRef<uint64_t> Before = Read();
  AddSteps();
  return {Before, Read()};
}

Error PerfCounter::run() {
  return Group.front().whileEnabled([&] { return Box.run(); });
}

SmallVector<double> PerfCounter::countsIn(const Interval &Span) const {
  auto Change = [&](size_t Word) {
    return Span.After[Word] - Span.Before[Word];
  };
  if (Span.After[NumMembers] != Group.size() ||
      Change(TimeEnabled) != Change(TimeRunning))
    return {};
  SmallVector<double> Counts = {0};
  for (size_t Member = 0; Member < Group.size(); ++Member)
    (Member < NumTerms ? Counts.front() : Counts.emplace_back()) +=
        Change(FirstCount + Member);
  return Counts;
}

Error PerfCounter::checkAdvances() {
  Box.begin();
  auto Work = [&] { Box.callRuntime(runtime::entryPoints().AddChain, 100); };
  Interval Spans[] = {around(Work), around(Work)};
  if (Error E = run())
    return E;
  for (const Interval &Span : Spans)
    if (SmallVector<double> Counts = countsIn(Span);
        !Counts.empty() && Counts.front() > 0)
      return Error::success();
  return createStringError("the cycle counter opens, but does not count");
}

Expected<std::vector<Reading>> PerfCounter::read(const Workload &W,
                                                 unsigned Runs) {
  if (Error E = open())
    return std::move(E);
  if (Clock)
    if (Error E = Clock->awaitQuiet())
      return std::move(E);
  if (Error E = Box.begin(W))
    return std::move(E);
  auto Sample = [&](const Routine &R) {
    Box.call(R.Address); // Warms the caches.
    return around([&] { Box.call(R.Address, W.Calls); });
  };
  std::vector<std::array<Interval, 2>> Spans;
  while (Spans.size() < Runs)
    Spans.push_back({Sample(W.Baseline), Sample(W.Full)});
  if (Error E = run())
    return std::move(E);

  // Disturbances only add events, so the least baseline is the true one.
  SmallVector<double> Overhead;
  std::vector<SmallVector<double>> Totals;
  for (const auto &[Baseline, Full] : Spans) {
    SmallVector<double> Less = countsIn(Baseline), More = countsIn(Full);
    if (Less.empty() || More.empty())
      continue;
    if (Overhead.empty())
      Overhead = Less;
    for (auto [Least, Count] : zip(Overhead, Less))
      Least = std::min(Least, Count);
    Totals.push_back(More);
  }
  std::vector<Reading> Readings;
  for (SmallVector<double> &Counts : Totals) {
    for (auto [Count, Least] : zip(Counts, Overhead))
      Count = std::max(0.0, Count - Least) / (W.Calls * W.Iterations);
    Readings.push_back({{Counts.front()}, {Counts.begin() + 1, Counts.end()}});
  }
  return Readings;
}

StringRef PerfCounter::explainDisturbance() const {
  return "the counters were always multiplexed; ask for fewer validation "
         "counters, or stop other users of the PMU";
}
