//===- TimelineView.cpp - The timeline and the wait times -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/Line.h"
#include "Views/Text.h"

namespace llvm::mca {

static constexpr unsigned ChartColumn = 10;

/// Alternate tens of cycles go on two lines, which makes them easy to count.
static void printRuler(Line &L, uint64_t LastCycle, bool OddTens) {
  L.padTo(ChartColumn);
  for (uint64_t Cycle = 0; Cycle <= LastCycle; ++Cycle)
    L << char(Cycle / 10 % 2 == OddTens ? '0' + Cycle % 10 : ' ');
  L.end();
}

static char markAt(const Timeline::Row &Row, uint64_t Cycle,
                   uint64_t LastCycle) {
  if (Cycle == Row.Dispatched)
    return 'D';
  if (Cycle < Row.Dispatched || Cycle > Row.Retired)
    return Cycle % 5 == 0 || Cycle == LastCycle ? '.' : ' ';
  if (Cycle <= Row.Executed)
    return Cycle == Row.Executed ? 'E' : Cycle < Row.Issued ? '=' : 'e';
  return Cycle == Row.Retired ? 'R' : '-';
}

static void printRow(Line &L, const Timeline::Row &Row, uint64_t LastCycle) {
  uint64_t Cycle = 0;
  if (Row.wasLost()) {
    // Stock ends such a row at once, and then draws the grid all over again.
    for (; Cycle < Row.Dispatched; ++Cycle)
      L << (Cycle % 5 ? ' ' : '.');
    L << "DE";
    for (Cycle = 1; Cycle <= LastCycle; ++Cycle)
      L << markAt({}, Cycle, LastCycle);
  }
  for (; Cycle <= LastCycle; ++Cycle)
    L << markAt(Row, Cycle, LastCycle);
}

static void printChart(raw_ostream &OS, const Timeline &Chart,
                       ArrayRef<std::string> Instructions) {
  Line L(OS);
  OS << "\n\nTimeline view:\n";
  if (Chart.LastCycle >= 10)
    printRuler(L, Chart.LastCycle, true);
  printRuler(L << "Index", Chart.LastCycle, false);
  if (!Chart.Rows.empty())
    L.end();
  for (auto [Index, Row] : enumerate(Chart.Rows)) {
    size_t Position = Index % Instructions.size();
    (L << '[').number(Index / Instructions.size()) << ',';
    (L.number(Position) << ']').padTo(ChartColumn);
    printRow(L, Row, Chart.LastCycle);
    (L << "   " << Instructions[Position]).end();
  }
  if (Chart.Truncated)
    OS << "Truncated display due to cycle limit\n";
}

/// Warns of a wait that would keep the buffer half full, or full.
static void colourWait(raw_ostream &OS, uint64_t Sum, uint64_t Executions,
                       int BufferSize) {
  if (BufferSize < 0 && Sum)
    OS.changeColor(raw_ostream::MAGENTA, /*Bold=*/true);
  else if (BufferSize >= 0 && 2 * Sum >= BufferSize * Executions)
    OS.changeColor(Sum >= BufferSize * Executions ? raw_ostream::RED
                                                  : raw_ostream::YELLOW,
                   /*Bold=*/true);
  else
    OS.resetColor();
}

/// \p BufferSizes, if not empty, has one for each of the three waits.
static void printWaits(Line &L, const WaitTimes &Waits, unsigned Iterations,
                       ArrayRef<int> BufferSizes, StringRef Text) {
  L.padTo(7).number(Iterations);
  const uint64_t Sums[] = {Waits.InQueue, Waits.InQueueWhileReady,
                           Waits.UntilRetire};
  for (auto [Column, Sum] : enumerate(Sums)) {
    L.padTo(13 + 7 * Column);
    if (!BufferSizes.empty())
      colourWait(L.flush(), Sum, Waits.Executions, BufferSizes[Column]);
    L << Fixed{Waits.average(Sum), 1};
  }
  L.flush().resetColor();
  (L.padTo(34) << "   " << Text).end();
}

void printTimeline(raw_ostream &OS, const RegionReport &R,
                   const MCSchedModel &Model) {
  const Timeline &Chart = *R.Run.Chart;
  printChart(OS, Chart, R.Instructions);
  OS << "\n\nAverage Wait times (based on the timeline view):\n"
        "[0]: Executions\n"
        "[1]: Average time spent waiting in a scheduler's queue\n"
        "[2]: Average time spent waiting in a scheduler's queue while ready\n"
        "[3]: Average time elapsed from WB until retire stage\n\n"
        "      [0]    [1]    [2]    [3]\n";
  Line L(OS);
  for (auto [Position, Waits, Queue, Text] :
       enumerate(Chart.Waits, Chart.QueueSizes, R.Instructions))
    printWaits(L.number(Position) << '.', Waits, Chart.Iterations,
               {Queue, Queue, int(Model.MicroOpBufferSize)}, Text);
  // With one instruction, the total would only repeat its row.
  if (Chart.Waits.size() > 1)
    printWaits(L, Chart.totalWaits(), Chart.Iterations, {}, "<total>");
}

} // namespace llvm::mca
