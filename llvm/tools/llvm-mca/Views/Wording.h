//===- Wording.h - What every format says in the same words ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef VIEWS_WORDING_H
#define VIEWS_WORDING_H

#include "Compare/Comparison.h"

namespace llvm::mca {

/// A table of finished text, which each format only lays out.
struct Table {
  enum Tone { Plain, Good, Bad };
  struct Cell {
    std::string Text;
    Tone Colour = Plain;
  };
  struct Heading {
    std::string Text;
    bool IsNumber;
  };

  std::vector<Heading> Headings;
  std::vector<std::vector<Cell>> Rows;
};

/// A row per region and input. The first two columns name them, and the last is
/// the limit, with the runner-up after a semicolon.
Table verdictTable(const Comparison &C, ArrayRef<std::string> InputNames);

/// The inputs' names without the folders that they share.
std::vector<std::string> shortNames(ArrayRef<InputReport> Inputs);

/// Sentences that qualify the verdicts; the first names the model.
std::vector<std::string> verdictNotes(const Comparison &C,
                                      ArrayRef<std::string> InputNames);

/// One sentence on the gate, if there is one.
std::string describeGate(const Comparison &C);

struct StatisticGroup {
  std::string Title;
  std::vector<Statistic> Rows;
};
std::vector<StatisticGroup> groupStatistics(const Comparison &C,
                                            const RegionComparison &Pair);

/// A statistic's value for one input, and its change from the baseline.
std::pair<std::string, Table::Cell> formatStatistic(const Statistic &Row,
                                                    unsigned Input);

std::string describePrediction(ModelKind Model, const Twine &CPU);
/// Such as "addss chain (3.00)".
std::string describeLimit(const Limit &L);
std::string describeMeasurement(const Measurement &M);
std::string formatElements(std::optional<double> Count);

/// An instruction with a space where the printer put a tab.
std::string untabbed(StringRef Instruction);

} // namespace llvm::mca

#endif // VIEWS_WORDING_H
