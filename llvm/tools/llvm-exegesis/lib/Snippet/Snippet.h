//===- Snippet.h - A few instructions and what they need to run -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_SNIPPET_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_SNIPPET_H

#include "Benchmark/Benchmark.h"
#include "Snippet/Workload.h"

namespace llvm::exegesis {

/// Phrases of a record's `info` that say what its value means.
inline constexpr StringLiteral AddressChainNote =
    "from the address to the result";
inline constexpr StringLiteral PartnersNote = "less the partners'";
inline constexpr StringLiteral HelpersNote =
    "with helpers whose cost is included";

/// An instruction that only closes a dependency chain. Its latency cannot be
/// measured alone, but that of a round trip with its opposite can.
struct Partner {
  MCInst There, Back;
  /// Tells the two apart, if not empty: a chain from a plain load through one
  /// of them, in which the model's latency of all else is trusted.
  std::vector<MCInst> Gauge;
};

struct Snippet {
  /// The record's key, and its description.
  std::vector<MCInst> Instructions;
  std::string Config;
  std::vector<RegisterValue> InitialValues;
  std::string Info;

  /// The instructions, encoded. References count from the first one.
  CodeFragment Body;
  /// Among how many instructions a measurement is shared out. The others are
  /// there to make the snippet work.
  unsigned NumMeasured = 1;
  /// Their latency is subtracted.
  std::vector<Partner> Partners;

  /// Registers that are read but have no initial value; they start at zero.
  std::vector<MCRegister> Unset;
  /// Registers that start as the address of scratch memory.
  std::vector<MCRegister> Pointers;
  /// No register if the snippet leaves none free.
  MCRegister LoopRegister;
  /// Whether a loop's own instructions, which write the flags, change nothing.
  bool SuitsLoop = false;
  uint64_t ScratchFill = 0;
  std::vector<MemoryBlock> Memory;
  uint64_t Address = DefaultCodeAddress;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_SNIPPET_H
