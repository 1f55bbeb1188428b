//===- Instability.h - How an opcode's benchmarks disagree ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_INSTABILITY_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_INSTABILITY_H

#include "Analysis/Comparison.h"

namespace llvm::exegesis {

/// Describes the measured points of an unstable cluster.
struct Instability {
  unsigned Opcode;
  std::vector<unsigned> Points;
  /// One for each key.
  std::vector<Spread> Spreads;
  /// The key with the widest spread.
  unsigned WidestKey = 0;

  /// What is not the same in all the snippets, and so may be the cause.
  /// Operands are those of the first instruction, by index.
  std::vector<unsigned> DifferingOperands;
  bool OtherInstructionsDiffer = false;
  bool InitialValuesDiffer = false;

  const Spread &widest() const { return Spreads[WidestKey]; }
};

Instability describeInstability(const PointSet &Set, const Cluster &Unstable);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_INSTABILITY_H
