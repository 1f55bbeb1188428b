//===- LoopTracer.h - Follows a loop's integer arithmetic -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Evaluates the few x86-64 instructions that compilers use for counters and
// addresses. The result of any other, and of every load, is unknown.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_LOOPTRACER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_LOOPTRACER_H

#include "Target/Encoder.h"
#include <array>

namespace llvm::exegesis {

/// The general registers, in encoding order.
using GeneralValues = std::array<uint64_t, 16>;

/// What one trip through a loop does.
struct TripTrace {
  /// By instruction: the address accessed, if there is one and it is known.
  std::vector<std::optional<uint64_t>> Addresses;
  /// The number from which the zero flag was last set, sign-extended.
  std::optional<int64_t> Tested;
};

class LoopTracer {
public:
  /// \p Body must outlive the tracer, and have no symbols.
  LoopTracer(const Encoder &Enc, ArrayRef<MCInst> Body);

  std::vector<TripTrace> trace(const GeneralValues &Start,
                               uint64_t Trips) const;

  enum class Operation {
    Unknown,
    Move,
    SignExtend,
    LoadAddress,
    Add,
    Subtract,
    Increment,
    Decrement,
    Negate,
    Multiply,
    ShiftLeft,
    Compare,
    Test
  };

private:
  /// One instruction, decoded once for all trips.
  struct Step {
    const MCInst *Inst;
    Operation Op = Operation::Unknown;
    unsigned Bits = 64;
    std::optional<unsigned> Address;
    SmallVector<MCOperand, 2> Sources;
    SmallVector<unsigned, 2> Written;
    bool SetsFlags = false;
  };
  using State = std::array<std::optional<uint64_t>, 16>;

  Step decode(const MCInst &Inst) const;
  std::optional<unsigned> indexOf(MCRegister Reg) const;
  std::optional<uint64_t> read(const MCOperand &Op, const State &Now) const;
  std::optional<uint64_t> addressOf(const Step &S, const State &Now) const;
  std::optional<uint64_t> resultOf(const Step &S, const State &Now) const;

  const Encoder &Enc;
  std::vector<Step> Steps;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_LOOPTRACER_H
