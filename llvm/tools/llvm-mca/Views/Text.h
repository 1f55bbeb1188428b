//===- Text.h - The text views --------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef VIEWS_TEXT_H
#define VIEWS_TEXT_H

#include "Compare/Comparison.h"
#include "Views/ViewOptions.h"

namespace llvm::mca {

/// Every view that \p Views asks for, in stock's order, without the heading.
void printRegion(raw_ostream &OS, const InputReport &Input,
                 const RegionReport &R, const ViewOptions &Views);

/// \p Number counts the headings printed before.
void printRegionHeading(raw_ostream &OS, const Region &R, unsigned Number);

/// The verdicts, then each region's statistics.
void printComparison(raw_ostream &OS, const Comparison &C);

void printBottlenecks(raw_ostream &OS, const RegionReport &R);
void printResourceKinds(raw_ostream &OS, const MCSchedModel &Model);
void printInstructionInfo(raw_ostream &OS, const RegionReport &R,
                          const ViewOptions &Views);
void printDispatchStatistics(raw_ostream &OS, const Simulation &Run);
void printSchedulerStatistics(raw_ostream &OS, const Simulation &Run);
void printRetireStatistics(raw_ostream &OS, const Simulation &Run);
void printRegisterFileStatistics(raw_ostream &OS, const Simulation &Run);
void printResourcePressure(raw_ostream &OS, const RegionReport &R,
                           const ResourceTable &Resources);
void printTimeline(raw_ostream &OS, const RegionReport &R,
                   const MCSchedModel &Model);
void printExplanation(raw_ostream &OS, const InputReport &Input,
                      const RegionReport &R);
void printCorrections(raw_ostream &OS, const RegionReport &R,
                      ArrayRef<Correction> Corrections);

} // namespace llvm::mca

#endif // VIEWS_TEXT_H
