//===- BlockRunner.h - Times unannotated code on this machine -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_BLOCKRUNNER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_BLOCKRUNNER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/MC/MCInst.h"
#include "llvm/Machine/Machine.h"
#include <optional>
#include <vector>

namespace llvm::exegesis {

struct BlockTiming {
  std::optional<double> CyclesPerIteration;
  /// Why there is no figure, as a phrase such as "it contains a call". It
  /// starts with "noisy" if another attempt might succeed.
  std::string Reason;
};

/// Runs each of \p Blocks in a sandbox and times it with the clock. Their
/// operands may refer to symbols. A block that ends in a branch is run as a
/// loop, and any other is repeated back to back; see Snippet/Block.h.
///
/// A call costs a quarter of a second plus a few milliseconds for each block,
/// so pass all of them at once, while the program's other threads are idle.
/// Fails only if the sandbox does.
Expected<std::vector<BlockTiming>>
measureBlocks(const perf::Machine &M, ArrayRef<ArrayRef<MCInst>> Blocks);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_BLOCKRUNNER_H
