//===- Verdict.h - How fast a loop is, and why ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef REPORT_VERDICT_H
#define REPORT_VERDICT_H

#include "Report/Report.h"

namespace llvm::mca {

enum class ModelKind { LLVM, Refined };

inline StringRef modelName(ModelKind Kind) {
  return Kind == ModelKind::LLVM ? "llvm" : "refined";
}

/// A way in which the refined model departs from LLVM's for one instruction.
struct Correction {
  unsigned Instruction;
  std::string Text;
};

/// A reason why an iteration takes at least so many cycles.
struct Limit {
  enum Kinds {
    /// Each iteration needs a result of the one before.
    Chain,
    Resource,
    Dispatch,
    /// On an in-order CPU, waiting instructions hold up those behind them.
    InOrder,
    Fetch,
  } Kind;
  double Cycles;
  /// A chain's members in order, or those that use the resource.
  std::vector<unsigned> Instructions;
  /// The resource's units.
  std::vector<StringRef> Units;
  bool ThroughMemory = false;
  /// A few words, such as "addss chain".
  std::string Description;
};

/// What a loop's own code tells of the work in one iteration.
struct Progress {
  /// Where arrays differ, as in RGB to grey, the smallest count.
  std::optional<double> Elements;
  /// The fewest bytes that it touches of an array that it walks, if any.
  uint64_t Bytes = 0;
  /// It walks no array, and the counter that ends it steps by one.
  bool CountsByOne = false;

  /// Falls back on elements of \p ElementBytes, unless that is zero.
  std::optional<double> elementsOr(unsigned ElementBytes) const {
    return Elements || !Bytes || !ElementBytes
               ? Elements
               : std::max(1.0, double(Bytes) / ElementBytes);
  }
};

struct Verdict {
  ModelKind Model = ModelKind::LLVM;
  double CyclesPerIteration = 0;
  Progress Inferred;
  /// Also from the user, the loop's function, or its partner in a comparison.
  std::optional<double> ElementsPerIteration;
  /// The tightest first. Never empty.
  std::vector<Limit> Limits;
  std::vector<Correction> Corrections;
  /// Only for the page.
  std::optional<Timeline> Chart;

  std::optional<double> cyclesPerElement() const {
    return ElementsPerIteration
               ? std::optional(CyclesPerIteration / *ElementsPerIteration)
               : std::nullopt;
  }

  /// Cycles that no single limit accounts for, if they are many: instructions
  /// take each other's units, or the window is too small to overlap them.
  std::optional<double> unexplainedCycles() const {
    double Gap = CyclesPerIteration - Limits.front().Cycles;
    return Gap > 0.2 * CyclesPerIteration ? std::optional(Gap) : std::nullopt;
  }
};

/// The result of running a region on this machine.
struct Measurement {
  std::optional<double> CyclesPerIteration;
  std::string WhyNot;
};

} // namespace llvm::mca

#endif // REPORT_VERDICT_H
