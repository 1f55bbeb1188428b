//===- Loops.h - Finding innermost loops ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_LOOPS_H
#define INPUT_LOOPS_H

#include "Input/Program.h"

namespace llvm::mca {

/// One trip around a loop.
struct LoopPath {
  /// Indices into the function's statements, in the order in which they run.
  std::vector<unsigned> Statements;
  /// The branches at which another path through the loop parts from this one,
  /// and whether this one takes them.
  SmallVector<std::pair<unsigned, bool>, 2> Choices;
  /// Instructions of the loop that are not on this path.
  unsigned NumLeftOut = 0;
};

/// The loops of \p Function that hold no other, in order of position. A path
/// takes branches back to the loop's start, and no others unless it must.
std::vector<LoopPath> findInnermostLoops(const perf::Machine &CPU,
                                         ArrayRef<Statement> Function);

} // namespace llvm::mca

#endif // INPUT_LOOPS_H
