//===- BottleneckView.cpp - The bottleneck analysis -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/Line.h"
#include "Views/Text.h"
#include "llvm/Support/FormattedStream.h"

namespace llvm::mca {
namespace {

using Edge = BottleneckAnalysis::Edge;

/// Lists the block, with arrows along the critical sequence.
class SequencePrinter {
public:
  SequencePrinter(raw_ostream &Out, ArrayRef<std::string> Instructions)
      : OS(Out), Instructions(Instructions) {}
  void print(ArrayRef<Edge> Sequence);

private:
  void printInstruction(StringRef Margin, unsigned Position, bool IsCritical);
  void listUpTo(unsigned End, StringRef Margin);
  void printLoopCarried();
  void printCause(const Edge &E);

  formatted_raw_ostream OS;
  ArrayRef<std::string> Instructions;
  unsigned Next = 0;
};

} // namespace

void SequencePrinter::printInstruction(StringRef Margin, unsigned Position,
                                       bool IsCritical) {
  OS << '\n' << Margin << Position << '.';
  OS.PadToColumn(14);
  if (IsCritical)
    OS.changeColor(raw_ostream::CYAN, /*Bold=*/true, /*BG=*/false);
  OS << Instructions[Position];
  if (IsCritical)
    OS.resetColor();
}

void SequencePrinter::listUpTo(unsigned End, StringRef Margin) {
  for (; Next < End; ++Next)
    printInstruction(Margin, Next, false);
}

void SequencePrinter::printLoopCarried() {
  OS << "\n |\n |    < loop carried > \n |";
}

void SequencePrinter::printCause(const Edge &E) {
  OS.PadToColumn(58);
  OS.changeColor(raw_ostream::SAVEDCOLOR, /*Bold=*/true, /*BG=*/false);
  if (E.Kind == BottleneckAnalysis::Cause::Memory) {
    OS << "## MEMORY dependency.";
  } else {
    OS << (E.Kind == BottleneckAnalysis::Cause::Register
               ? "## REGISTER dependency:  "
               : "## RESOURCE interference:  ");
    OS.changeColor(raw_ostream::MAGENTA, /*Bold=*/true, /*BG=*/false) << E.Name;
  }
  if (E.Kind == BottleneckAnalysis::Cause::Resource) {
    OS.resetColor();
    OS.changeColor(raw_ostream::SAVEDCOLOR, /*Bold=*/true, /*BG=*/false)
        << " [ probability: " << E.ProbabilityPercent << "% ]";
  }
  OS.resetColor();
}

void SequencePrinter::print(ArrayRef<Edge> Sequence) {
  constexpr StringLiteral Outside = "        ", Inside = " |      ";
  unsigned Size = Instructions.size(), First = Sequence.front().From % Size;
  OS << "\nCritical sequence based on the simulation:\n\n              "
        "Instruction                                 Dependency Information";
  if (First >= Sequence.front().To % Size) {
    printInstruction(" +----< ", First, true);
    printLoopCarried();
  } else {
    listUpTo(First, Outside);
    printInstruction(" +----< ", Next++, true);
  }
  for (const Edge &E : Sequence) {
    unsigned To = E.To % Size;
    bool Wraps = Next > To;
    listUpTo(Wraps ? Size : To, Inside);
    if (Wraps)
      printLoopCarried();
    printInstruction(" +----> ", To, true);
    printCause(E);
    ++Next;
  }
  listUpTo(Size, Outside);
  OS << '\n';
}

void printBottlenecks(raw_ostream &OS, const RegionReport &R) {
  const BottleneckAnalysis &Analysis = *R.Run.Bottlenecks;
  if (!Analysis.found()) {
    OS << "\n\nNo resource or data dependency bottlenecks discovered.\n";
    return;
  }
  auto PrintShare = [&](const Twine &Label, uint64_t Cycles) {
    OS << Label << " [ "
       << Fixed{double(Cycles) * 100 / R.Run.Totals.TotalCycles, 2} << "% ]\n";
  };
  PrintShare("\n\nCycles with backend pressure increase",
             Analysis.PressureCycles);
  PrintShare("Throughput Bottlenecks: \n  Resource Pressure      ",
             Analysis.ResourceCycles);
  for (const BottleneckAnalysis::BusyResource &Resource : Analysis.Resources)
    PrintShare("  - " + Resource.Name + " ", Resource.Cycles);
  PrintShare("  Data Dependencies:     ", Analysis.DataCycles);
  PrintShare("  - Register Dependencies", Analysis.RegisterCycles);
  PrintShare("  - Memory Dependencies  ", Analysis.MemoryCycles);
  if (!Analysis.CriticalSequence.empty())
    SequencePrinter(OS, R.Instructions).print(Analysis.CriticalSequence);
}

} // namespace llvm::mca
