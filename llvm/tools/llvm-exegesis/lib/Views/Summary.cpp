//===- Summary.cpp - The findings for a terminal --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/Summary.h"
#include "Views/Format.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::exegesis;

static constexpr size_t MaxRows = 10;

static void writeCounts(raw_ostream &OS, const Tally &Counts) {
  auto Line = [&](size_t Count, StringRef What) {
    OS << formatv("{0,8} {1}\n", Count, What);
  };
  Line(Counts.Matching, "matching");
  Line(Counts.Mismatching, "mismatching");
  Line(Counts.Unstable, "unstable");
  Line(Counts.Errors, "with errors");
  if (Counts.Filtered)
    Line(Counts.Filtered, "filtered out");
  if (Counts.Skipped)
    Line(Counts.Skipped, "skipped");
  if (Counts.Noise)
    OS << "Noise, compared point by point and counted above: " << Counts.Noise
       << " (" << Counts.MismatchingNoise << " mismatching)\n";
}

/// Ends a row with what it is about.
static void writeSubject(raw_ostream &OS, const ModeAnalysis &Mode,
                         unsigned Key, StringRef Subject) {
  OS << "  " << Subject;
  if (Mode.Keys.size() > 1)
    (OS << " on ").write_escaped(Mode.Keys[Key]);
  OS << '\n';
}

static void writeRemainder(raw_ostream &OS, size_t Total) {
  if (Total > MaxRows)
    OS << "  and " << Total - MaxRows << " more\n";
}

static void writeWorstClasses(raw_ostream &OS, const ModeAnalysis &Mode,
                              const MCInstrInfo &InstrInfo) {
  constexpr size_t MaxNameLength = 40;
  size_t Mismatching = Mode.countMismatchingClasses(/*OfUnstable=*/false);
  OS << Counted{Mode.Stable.size(), "class"} << ", " << Mismatching
     << " mismatching\n";
  if (Mismatching)
    OS << "  measured     model  difference  class (example)\n";
  for (const ClassComparison &Class :
       ArrayRef(Mode.Stable).take_front(std::min(Mismatching, MaxRows))) {
    const Group &Worst = Class.worst();
    const KeyComparison &Key = Worst.Keys[Worst.WorstKey];
    OS << format("%10.2f", Key.Measured.Mean);
    if (Key.Predicted)
      OS << format("%10.2f%+12.2f", *Key.Predicted, *Key.difference());
    else
      OS << right_justify("none", 10) << indent(12);
    unsigned Opcode =
        Mode.Points[Worst.Points.front()].instruction().getOpcode();
    writeSubject(OS, Mode, Worst.WorstKey,
                 formatv("{0}{1} ({2})", Class.Name.substr(0, MaxNameLength),
                         Class.Name.size() > MaxNameLength ? "..." : "",
                         InstrInfo.getName(Opcode))
                     .str());
  }
  writeRemainder(OS, Mismatching);
}

static void writeLeastStable(raw_ostream &OS, const ModeAnalysis &Mode,
                             const MCInstrInfo &InstrInfo) {
  auto Opcodes =
      to_vector(make_pointer_range(make_second_range(Mode.Instabilities)));
  stable_sort(Opcodes, [](const Instability *A, const Instability *B) {
    return A->widest().width() > B->widest().width();
  });
  OS << Counted{Opcodes.size(), "unstable opcode"} << '\n';
  if (!Opcodes.empty())
    OS << "     least  greatest  opcode\n";
  for (const Instability *Unstable : ArrayRef(Opcodes).take_front(MaxRows)) {
    OS << format("%10.2f%10.2f", Unstable->widest().Min,
                 Unstable->widest().Max);
    writeSubject(OS, Mode, Unstable->WidestKey,
                 InstrInfo.getName(Unstable->Opcode));
  }
  writeRemainder(OS, Opcodes.size());
}

void exegesis::writeSummary(raw_ostream &OS, const Analysis &Result,
                            bool ShowUnstable) {
  const perf::Machine &M = Result.machine();
  OS << Counted{Result.Counts.read(), "point"} << " against LLVM's model of "
     << M.cpu() << " (" << M.triple().str() << ")\n";
  writeCounts(OS, Result.Counts);
  for (const ModeAnalysis &Mode : Result.Modes) {
    OS << '\n' << getName(Mode.Mode) << ": ";
    (ShowUnstable ? writeLeastStable : writeWorstClasses)(OS, Mode,
                                                          M.instrInfo());
  }
  OS << "\nFor the full report, add "
        "-analysis-inconsistencies-output-file=report.html\n";
  if (Result.Counts.Unstable && !ShowUnstable)
    OS << "For the unstable opcodes, add -analysis-display-unstable-clusters\n";
}
