//===- LoopPlan.h - How to run a compiler's x86-64 loop -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A loop cut from a program must run for a chosen number of trips, on data that
// stays in the first-level cache, ideally without gaining an instruction. So
//
//   .L: movss (%rsi,%rax,4), %xmm1
//       ...
//       addq $1, %rax
//       cmpq %rax, %rdx
//       jne .L
//
// is steered only by its registers' initial values: here RDX = RAX + trips.
// What a register does is found by nudging it and tracing the loop again.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_LOOPPLAN_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_LOOPPLAN_H

#include "Snippet/LoopTracer.h"

namespace llvm::exegesis {

class LoopPlan {
public:
  /// \p Body, the loop without its back edge, must outlive the plan.
  LoopPlan(const Encoder &Enc, ArrayRef<MCInst> Body);

  /// The most trips whose data fits in the cache.
  uint64_t maxTrips() const { return MaxTrips; }

  /// Values to start from if the trips are counted elsewhere.
  const GeneralValues &initialValues() const { return Initial; }

  /// Values with which the body first sets the zero flag in trip \p Trips.
  std::optional<GeneralValues> valuesForTrips(uint64_t Trips) const;

  /// The addresses that every trip writes when started from \p Values, such as
  /// that of a counter on the stack.
  std::vector<uint64_t> variables(const GeneralValues &Values) const;

private:
  using Strides = std::vector<std::optional<int64_t>>;

  Strides findStrides(const GeneralValues &Values) const;
  void shrinkStrides();
  uint64_t countTripsInCache() const;

  const Encoder &Enc;
  ArrayRef<MCInst> Body;
  LoopTracer Tracer;
  GeneralValues Initial;
  uint64_t MaxTrips;
};

/// The distance between the arrays that a loop is given: more than it walks,
/// and such that they start in different cache sets.
inline constexpr uint64_t ArraySpacing = 0x49c0;

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_LOOPPLAN_H
