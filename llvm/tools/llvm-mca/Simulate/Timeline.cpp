//===- Timeline.cpp - When each early instruction did what ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulate/Observer.h"

namespace llvm::mca {
namespace {

class TimelineObserver final : public Observer {
public:
  TimelineObserver(ObserverContext Context, unsigned Iterations,
                   unsigned MaxCycles)
      : Model(Context.Code.model()), Feed(Context.Feed),
        CycleLimit(MaxCycles ? MaxCycles : UINT64_MAX) {
    Chart.Iterations = Iterations;
    Chart.Rows.resize(size_t(Iterations) * Context.Code.size());
    Chart.Waits.resize(Context.Code.size());
    Chart.QueueSizes.resize(Context.Code.size(), -1);
  }

  using Observer::onEvent;
  void onEvent(const HWInstructionEvent &Event) override {
    unsigned Index = Event.IR.getSourceIndex();
    if (Index >= Chart.Rows.size())
      return;
    Timeline::Row &Row = Chart.Rows[Index];
    switch (Event.Type) {
    case HWInstructionEvent::Dispatched:
      // A wide instruction is dispatched over several cycles.
      if (Index == NumDispatched) {
        ++NumDispatched;
        Row.Dispatched = Cycle;
      }
      break;
    case HWInstructionEvent::Ready:
      Row.Ready = Cycle;
      break;
    case HWInstructionEvent::Issued:
      Row.Issued = Cycle;
      break;
    case HWInstructionEvent::Executed:
      Row.Executed = Cycle;
      break;
    case HWInstructionEvent::Retired:
      Row.Retired = Cycle;
      break;
    default:
      return;
    }
    if (Cycle < CycleLimit)
      Chart.LastCycle = Cycle;
  }

  void onReservedBuffers(const InstRef &IR,
                         ArrayRef<unsigned> Buffers) override {
    if (IR.getSourceIndex() >= Chart.QueueSizes.size())
      return;
    int Smallest = INT_MAX;
    for (unsigned Buffer : Buffers)
      Smallest = std::min(Smallest, Model.getProcResource(Buffer)->BufferSize);
    Chart.QueueSizes[IR.getSourceIndex()] = Smallest;
  }

  void onCycleEnd() override { ++Cycle; }

  // An instruction can still be dispatching until the next one has started to.
  bool canSkip(const Period &) const override {
    return Feed.oldest() > Chart.Rows.size();
  }

  void report(Simulation &Result) override {
    for (auto [Index, Row] : enumerate(Chart.Rows)) {
      WaitTimes &Waits = Chart.Waits[Index % Chart.Waits.size()];
      ++Waits.Executions;
      if (Row.wasLost())
        continue;
      Waits.InQueue += Row.Issued - Row.Dispatched;
      Waits.InQueueWhileReady += Row.Issued - Row.Ready;
      if (Row.Retired > Row.Executed)
        Waits.UntilRetire += Row.Retired - Row.Executed - 1;
    }
    auto Cut = find_if(Chart.Rows, [&](const Timeline::Row &Row) {
      return Row.Retired >= CycleLimit;
    });
    Chart.Truncated = Cut != Chart.Rows.end();
    Chart.Rows.erase(Cut, Chart.Rows.end());
    Result.Chart = std::move(Chart);
  }

private:
  const MCSchedModel &Model;
  const FeedStage &Feed;
  const uint64_t CycleLimit;
  Timeline Chart;
  uint64_t Cycle = 0;
  unsigned NumDispatched = 0;
};

} // namespace

std::unique_ptr<Observer> observeTimeline(ObserverContext Context,
                                          unsigned Iterations,
                                          unsigned MaxCycles) {
  return std::make_unique<TimelineObserver>(Context, Iterations, MaxCycles);
}

} // namespace llvm::mca
