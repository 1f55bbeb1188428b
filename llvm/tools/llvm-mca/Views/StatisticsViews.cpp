//===- StatisticsViews.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/Line.h"
#include "Views/Text.h"
#include "llvm/Support/Format.h"
#include <cmath>

namespace llvm::mca {

static double percent(double Part, double Whole) { return Part / Whole * 100; }

void printDispatchStatistics(raw_ostream &OS, const Simulation &Run) {
  static constexpr StringLiteral Causes[] = {
      "RAT     - Register unavailable:",
      "RCU     - Retire tokens unavailable:",
      "SCHEDQ  - Scheduler full:",
      "LQ      - Load queue full:",
      "SQ      - Store queue full:",
      "GROUP   - Static restrictions on the dispatch group:",
      "USH     - Uncategorised Structural Hazard:"};
  uint64_t Cycles = Run.Totals.TotalCycles;
  OS << "\n\nDynamic Dispatch Stall Cycles:\n";
  for (auto [Cause, Count] : zip(Causes, Run.Dispatch->Stalls)) {
    OS << left_justify(Cause, 53) << Count;
    if (Count)
      OS << "  (" << Fixed{percent(Count, Cycles), 1} << "%)";
    OS << '\n';
  }
  OS << "\n\nDispatch Logic - number of cycles where we saw N micro opcodes "
        "dispatched:\n[# dispatched], [# cycles]\n";
  for (auto [MicroOps, Count] : enumerate(Run.Dispatch->MicroOpsDispatched))
    if (Count)
      OS << ' ' << MicroOps << ",              " << Count << "  ("
         << Fixed{percent(Count, Cycles), 1} << "%)\n";
}

static void printQueue(raw_ostream &OS,
                       const SchedulerStatistics::Queue &Queue) {
  const Occupancy &Entries = Queue.Entries;
  uint64_t Average = std::floor(Entries.Average * 10 + 0.5) / 10;
  Line L(OS);
  (L << Queue.Name).padTo(17);
  if (Average >= Entries.Capacity * 4 / 5)
    L.flush().changeColor(raw_ostream::YELLOW, /*Bold=*/true);
  L.number(Average).flush().resetColor();
  L.padTo(28);
  if (Entries.Maximum == Entries.Capacity)
    L.flush().changeColor(raw_ostream::RED, /*Bold=*/true);
  L.number(Entries.Maximum).flush().resetColor();
  L.padTo(39).number(Entries.Capacity).end();
}

void printSchedulerStatistics(raw_ostream &OS, const Simulation &Run) {
  const SchedulerStatistics &Stats = *Run.Scheduling;
  OS << "\n\nSchedulers - number of cycles where we saw N micro opcodes "
        "issued:\n[# issued], [# cycles]\n";
  for (auto [MicroOps, Count] : enumerate(Stats.MicroOpsIssued)) {
    if (!Count)
      continue;
    if (MicroOps + 1 == Stats.MicroOpsIssued.size())
      OS.changeColor(raw_ostream::SAVEDCOLOR, /*Bold=*/true);
    OS << ' ' << MicroOps << ",          " << Count
       << format("  (%.1f%%)\n", percent(Count, Run.Totals.TotalCycles));
    OS.resetColor();
  }

  OS << "\nScheduler's queue usage:\n";
  if (!Stats.AnyQueueUsed) {
    OS << "No scheduler resources used.\n";
    return;
  }
  OS << "[1] Resource name.\n[2] Average number of used buffer entries.\n[3] "
        "Maximum number of used buffer entries.\n"
        "[4] Total number of buffer entries.\n\n [1]            [2]        [3] "
        "       [4]\n";
  for (const SchedulerStatistics::Queue &Queue : Stats.Queues)
    printQueue(OS, Queue);
}

void printRetireStatistics(raw_ostream &OS, const Simulation &Run) {
  OS << "\n\nRetire Control Unit - number of cycles where we saw N "
        "instructions retired:\n[# retired], [# cycles]\n";
  for (auto [Retired, Count] : enumerate(Run.Retire->InstructionsRetired))
    if (Count)
      OS << ' ' << Retired << (Retired < 10 ? ",           " : ",          ")
         << Count
         << format("  (%.1f%%)\n", percent(Count, Run.Totals.TotalCycles));

  const Occupancy &Buffer = Run.Retire->ReorderBuffer;
  auto Print = [&](StringRef Label, uint64_t Entries) {
    // An in-order CPU has no reorder buffer.
    OS << Label << Entries << "  ( "
       << (Buffer.Capacity
               ? Fixed{percent(Entries, Buffer.Capacity), 1}.str() + "%"
               : "n/a")
       << " )\n";
  };
  OS << "\nTotal ROB Entries:                " << Buffer.Capacity << '\n';
  Print("Max Used ROB Entries:             ", Buffer.Maximum);
  Print("Average Used ROB Entries per cy:  ", Buffer.Average);
}

void printRegisterFileStatistics(raw_ostream &OS, const Simulation &Run) {
  const RegisterFileStatistics &All = Run.RegisterFiles.front();
  OS << "\n\nRegister File statistics:\nTotal number of mappings created:    "
     << All.MappingsCreated
     << "\nMax number of mappings used:         " << All.MaxMappingsUsed
     << '\n';
  for (auto [Number, File] : enumerate(Run.RegisterFiles)) {
    if (!File.PhysicalRegisters)
      continue;
    OS << "\n*  Register File #" << Number << " -- " << File.Name
       << ":\n   Number of physical registers:     " << File.PhysicalRegisters
       << "\n   Total number of mappings created: " << File.MappingsCreated
       << "\n   Max number of mappings used:      " << File.MaxMappingsUsed
       << '\n';
    if (!File.OptimizableMoves)
      continue;
    OS << "   Number of optimizable moves:      " << File.OptimizableMoves
       << "\n   Number of moves eliminated:       " << File.MovesEliminated
       << "  ("
       << Fixed{percent(File.MovesEliminated, File.OptimizableMoves), 1}
       << "%)\n   Number of zero moves:             " << File.ZeroMoves << "  ("
       << Fixed{percent(File.ZeroMoves, File.OptimizableMoves), 1}
       << "%)\n   Max moves eliminated per cycle:   "
       << File.MaxMovesEliminatedPerCycle << '\n';
  }
}

} // namespace llvm::mca
