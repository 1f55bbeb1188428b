//===- AddressTrace.h - The addresses that a loop touches -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs the loop on stand-in numbers. Each register starts at a hash of its
// name. Sums are computed exactly, and any other result is a hash of what it
// was computed from. So two addresses are equal, or a fixed distance apart,
// just when the code shows that they are, and unrelated pointers never meet.
//
//===----------------------------------------------------------------------===//

#ifndef MODEL_ADDRESSTRACE_H
#define MODEL_ADDRESSTRACE_H

#include "Model/Effects.h"

namespace llvm::mca {

struct TracedAccess {
  /// The instruction's place in the block, and in the whole run.
  unsigned Position, Index;
  const Access *What;
  uint64_t Address;
  /// For a load, the earlier stores whose bytes it reads, as indices into the
  /// trace.
  SmallVector<unsigned, 2> Sources;
};

struct AddressTrace {
  unsigned Iterations = 0;
  /// In order. Every iteration has the same number.
  std::vector<TracedAccess> Accesses;

  ArrayRef<TracedAccess> iteration(unsigned Number) const {
    size_t Count = Accesses.size() / Iterations;
    return ArrayRef(Accesses).slice(Number * Count, Count);
  }
  /// Counts back from the last iteration, by which values have settled.
  ArrayRef<TracedAccess> fromEnd(unsigned Back) const {
    return iteration(Iterations - 1 - Back);
  }
};

/// Runs at least four iterations, and enough to span \p MinInstructions.
AddressTrace traceAddresses(const perf::Machine &CPU,
                            ArrayRef<Statement> Statements,
                            ArrayRef<Effects> Described,
                            unsigned MinInstructions);

/// Calls \p Visit with each register that \p Inst writes, or else reads.
void forEachRegister(const perf::Machine &CPU, const MCInst &Inst, bool Written,
                     function_ref<void(MCRegister)> Visit);

} // namespace llvm::mca

#endif // MODEL_ADDRESSTRACE_H
