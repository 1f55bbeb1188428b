//===- Block.h - Runs x86-64 code that has no annotations -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A block without a final branch is repeated back to back, from the state that
// the BHive data set uses. One that ends in a branch is a loop and is run as
// one. Any other branch is assumed not to be taken, as llvm-mca assumes.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_BLOCK_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_BLOCK_H

#include "Snippet/LoopPlan.h"
#include "Snippet/Workload.h"
#include "Target/CodeWriter.h"

namespace llvm::exegesis {

class Block {
public:
  /// \p Insts may refer to symbols. Fails with the reason if they cannot run.
  static Expected<std::unique_ptr<Block>> create(const CodeWriter &Writer,
                                                 ArrayRef<MCInst> Insts);

  bool isLoop() const { return Loop.has_value(); }

  /// The most that makeWorkload() should be asked for.
  uint64_t maxIterations() const;

  /// Runs the block \p Iterations times in the baseline and twice that in full.
  Expected<Workload> makeWorkload(uint64_t Iterations) const;

  /// A side exit that is taken faults at an address of its own. If \p Address
  /// is one, changes that branch so that later workloads stay in the block.
  bool closeExit(uint64_t Address);

private:
  /// The second condition to try is the opposite; if the branch is taken either
  /// way, it has to lead to the next instruction.
  enum class ExitState { AsWritten, Negated, Harmless };

  explicit Block(const CodeWriter &Writer)
      : Writer(Writer), Enc(Writer.encoder()) {}

  void resolveSymbols();
  Error encode(size_t Count, CodeFragment &Fragment) const;
  void encodeBranch(size_t Index, CodeFragment &Fragment) const;
  void setUp(const GeneralValues &General, uint64_t Fill, Bytes &Code) const;
  Error writeCopies(uint64_t Copies, Routine &R) const;
  Error writeLoop(uint64_t Trips, bool CountsItself, Routine &R) const;

  const CodeWriter &Writer;
  const Encoder &Enc;
  std::vector<MCInst> Insts;
  /// By instruction.
  std::vector<ExitState> Exits;
  /// By instruction: the target of a RIP-relative address that had a symbol.
  std::vector<std::optional<uint64_t>> SymbolTargets;
  std::optional<LoopPlan> Loop;
  /// A general register that the block leaves alone, if there is one.
  MCRegister Spare;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_BLOCK_H
