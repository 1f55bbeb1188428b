//===- ExplanationView.cpp - What limits one region -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/Line.h"
#include "Views/Text.h"
#include "Views/Wording.h"
#include "llvm/Support/Format.h"

namespace llvm::mca {

static constexpr size_t MaxInstructionsListed = 24;

static raw_ostream &printInstruction(raw_ostream &OS, const RegionReport &R,
                                     unsigned Position) {
  return OS << format("%6u.  ", Position) << untabbed(R.Instructions[Position]);
}

void printCorrections(raw_ostream &OS, const RegionReport &R,
                      ArrayRef<Correction> Corrections) {
  OS << "Corrections to LLVM's model:\n";
  for (const Correction &C : Corrections)
    printInstruction(OS, R, C.Instruction) << ": " << C.Text << '\n';
}

void printExplanation(raw_ostream &OS, const InputReport &Input,
                      const RegionReport &R) {
  const Verdict &V = *R.Judgement;
  OS << describePrediction(V.Model, Input.File->CPU->cpu())
     << "\n\nCycles per iteration:   " << Fixed{V.CyclesPerIteration, 2}
     << '\n';
  if (R.Measured)
    OS << "Measured:               " << describeMeasurement(*R.Measured)
       << '\n';
  if (V.ElementsPerIteration)
    OS << "Elements per iteration: " << formatElements(V.ElementsPerIteration)
       << "\nCycles per element:     "
       << Fixed{V.CyclesPerIteration / *V.ElementsPerIteration, 3} << '\n';
  else
    OS << "Elements per iteration: cannot be inferred\n";

  for (auto [Rank, L] : enumerate(V.Limits)) {
    OS << (Rank ? "Then by:                " : "Limited by:             ")
       << describeLimit(L) << '\n';
    if (Rank)
      continue;
    for (unsigned Position :
         ArrayRef(L.Instructions).take_front(MaxInstructionsListed))
      printInstruction(OS, R, Position) << '\n';
    if (L.Instructions.size() > MaxInstructionsListed)
      OS << "         and " << L.Instructions.size() - MaxInstructionsListed
         << " more\n";
  }
  if (std::optional<double> Gap = V.unexplainedCycles())
    OS << "Another " << Fixed{*Gap, 2}
       << " cycles go in waiting for units or queues.\n";
  if (!V.Corrections.empty())
    printCorrections(OS << '\n', R, V.Corrections);
  OS << "\n";
  if (V.Model != Input.Model)
    OS << "What follows is by the " << modelName(Input.Model) << " model.\n\n";
}

} // namespace llvm::mca
