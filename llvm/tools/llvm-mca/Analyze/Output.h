//===- Output.h - Writing results as they come ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ANALYZE_OUTPUT_H
#define ANALYZE_OUTPUT_H

#include "Analyze/Subject.h"
#include "Compare/Comparison.h"

namespace llvm::mca {

/// Receives each input's regions in order, so that a report of any length takes
/// little memory. This base prints nothing until the end.
class Output {
public:
  virtual ~Output() = default;

  /// The only member that threads may call at once. add() gets the result.
  virtual std::string render(const InputReport &, const RegionReport &) const {
    return "";
  }

  virtual void beginInput(const InputReport &) {}
  virtual void add(const InputReport &, const RegionReport &,
                   StringRef Rendered) {}
  /// \p Skipped has the instructions that its regions left out.
  virtual void endInput(const InputReport &, ArrayRef<SkippedLine> Skipped) {}
  /// \p Verdicts is null unless Options::needsTable().
  virtual void finish(const Comparison *Verdicts) = 0;
};

std::unique_ptr<Output> createOutput(raw_ostream &OS, const Options &Opts);

} // namespace llvm::mca

#endif // ANALYZE_OUTPUT_H
