//===- Text.cpp - A region's text report, and its summary -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/Text.h"
#include "Views/Line.h"
#include "Views/Wording.h"

namespace llvm::mca {

void printRegionHeading(raw_ostream &OS, const Region &R, unsigned Number) {
  OS << "\n[" << Number << "] Code Region" << (R.Name.empty() ? "" : " - ")
     << R.Name << "\n\n";
}

static void printSummary(raw_ostream &OS, const Summary &Totals) {
  OS << "Iterations:        " << Totals.Iterations
     << "\nInstructions:      " << Totals.Instructions
     << "\nTotal Cycles:      " << Totals.TotalCycles
     << "\nTotal uOps:        " << Totals.TotalUOps
     << "\n\nDispatch Width:    " << Totals.DispatchWidth
     << "\nuOps Per Cycle:    " << Fixed{Totals.uOpsPerCycle(), 2}
     << "\nIPC:               " << Fixed{Totals.ipc(), 2}
     << "\nBlock RThroughput: " << Fixed{Totals.BlockRThroughput, 1} << '\n';
}

static void printSteadyState(raw_ostream &OS, const InputReport &Input,
                             const RegionReport &R) {
  OS << "\nCycles Per Iteration\n  Predicted:       "
     << Fixed{R.Run.Totals.CyclesPerIteration, 2} << " ("
     << modelName(Input.Model) << " model)\n";
  if (R.Measured)
    OS << "  Measured:        " << describeMeasurement(*R.Measured) << '\n';
}

void printRegion(raw_ostream &OS, const InputReport &Input,
                 const RegionReport &R, const ViewOptions &Views) {
  if (!R.Source->AssumedPath.empty())
    OS << "Assumes that " << R.Source->AssumedPath << ".\n\n";
  if (Views.Explanation)
    printExplanation(OS, Input, R);
  if (Views.Summary)
    printSummary(OS, R.Run.Totals);
  if (R.Measured || (Views.Summary && Input.Model == ModelKind::Refined))
    printSteadyState(OS, Input, R);
  if (Views.Bottlenecks)
    printBottlenecks(OS, R);
  if (Views.InstructionInfo && Views.Tables == TableKind::Full)
    printResourceKinds(OS, Input.Resources->model());
  if (Views.InstructionInfo)
    printInstructionInfo(OS, R, Views);
  if (!R.Corrections.empty() && !Views.Explanation)
    printCorrections(OS << "\n\n", R, R.Corrections);
  if (Views.Dispatch)
    printDispatchStatistics(OS, R.Run);
  if (Views.Scheduling)
    printSchedulerStatistics(OS, R.Run);
  if (Views.Retire)
    printRetireStatistics(OS, R.Run);
  if (Views.RegisterFiles)
    printRegisterFileStatistics(OS, R.Run);
  if (Views.Pressure)
    printResourcePressure(OS, R, *Input.Resources);
  if (Views.Timeline)
    printTimeline(OS, R, Input.Resources->model());
}

} // namespace llvm::mca
