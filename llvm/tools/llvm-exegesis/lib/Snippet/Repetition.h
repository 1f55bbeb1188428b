//===- Repetition.h - Repeats a snippet into a workload -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_REPETITION_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_REPETITION_H

#include "Snippet/Snippet.h"
#include "Target/CodeWriter.h"

namespace llvm::exegesis {

/// One way to lay out the repeats.
struct Layout {
  /// Whether a loop repeats the copies.
  bool Loops = false;
  /// Whether the baseline runs the snippet too, and the full routine twice as
  /// often. Otherwise the baseline is only the set-up.
  bool Doubles = false;
  /// The least number of instructions in a loop's body.
  uint64_t LoopBodySize = 0;
};

/// Runs \p S at least \p Iterations times more than the baseline does.
Expected<Workload> repeatSnippet(const CodeWriter &Writer, const Snippet &S,
                                 const Layout &How, uint64_t Iterations);

/// Loops with \p Copies of \p S in the baseline and twice as many in full, so
/// that not even the loop's own cost remains.
Expected<Workload> repeatInLoops(const CodeWriter &Writer, const Snippet &S,
                                 uint64_t Copies, uint64_t Trips);

/// \p Code, which repeats \p S, as a function that takes scratch memory.
Bytes makeFunction(const CodeWriter &Writer, const Snippet &S,
                   const Layout &How, const Routine &Code);

/// A function with only four repeats, for the record.
Expected<Bytes> makeExcerpt(const CodeWriter &Writer, const Snippet &S,
                            const Layout &How);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_REPETITION_H
