//===- Profile.h - Corrections to a CPU's model ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// llvm-exegesis writes a profile and llvm-mca's refined model reads it. The
// file format is described in docs/Profiles.rst.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_PROFILE_PROFILE_H
#define LLVM_PROFILE_PROFILE_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <array>
#include <map>
#include <optional>

namespace llvm::perf {

/// A parameter of something that the hardware does and LLVM's tables cannot
/// say. Those that are yes or no have the value 1 or 0.
enum class Mechanism {
  /// Micro-ops renamed per cycle, after fusion.
  RenameWidth,
  NopsPerCycle,
  /// Instructions fetched per cycle, after fusion. A taken branch ends the
  /// cycle's fetch.
  FetchWidth,
  /// What an iteration typically takes where all else would allow one cycle.
  ShortestLoopCycles,
  /// A compare or test and a conditional branch are one micro-op.
  FusesCompareAndBranch,
  /// So are an add, subtract, and, increment or decrement, and a branch.
  FusesArithmeticAndBranch,
  /// An AES round and its mix-columns step are one micro-op.
  FusesAES,
  /// A load is renamed together with its operation, and a store's two halves
  /// together, where LLVM's tables count them apart.
  FusesMemoryOperands,
  EliminatesGeneralMoves,
  EliminatesVectorMoves,
  /// Cycles added to the stack pointer's chain when `add rsp` follows a push or
  /// pop, which only adjust an offset in the front end.
  StackSyncLatency,
  /// Extra cycles for a load whose index register is scaled.
  ScaledIndexLatency,
  /// Vector loads and stores together, at two loads to a store.
  VectorAccessesPerCycle,
  /// The bytes that all load units together deliver in a cycle, where a single
  /// vector can be as wide.
  LoadBytesPerCycle,
  /// General-register stores, each to another cache line than the last.
  StoresPerCycle,
  /// The same, all within one line.
  StoresPerCycleInLine,
  /// The aligned span within which consecutive stores commit together.
  StoreMergeBytes,
  /// Extra cycles to commit a store of 1 or 2 bytes, again and again to one
  /// place.
  NarrowStorePenalty,
  /// From a general register through a store and a load, unless renamed.
  ForwardingLatency,
  /// The same for a vector register.
  VectorForwardingLatency,
  /// The same when the load needs more than the store wrote.
  FailedForwardingLatency,
  /// The same for 4 or 8 bytes at one base register and offset. Equal to
  /// ForwardingLatency on a CPU that does not rename memory.
  RenamedForwardingLatency,
  /// Renaming must be learnt for each instruction, so code that is unrolled
  /// rather than looped over does not get it, except on the stack.
  RenamesOnlyInLoops,
};
constexpr unsigned NumMechanisms = unsigned(Mechanism::RenamesOnlyInLoops) + 1;

struct Parameter {
  double Value = 0;
  /// Such as "measured", or "unchecked".
  std::string Source;
};

/// In cycles. A figure is absent where LLVM's model stands.
struct OpcodeTiming {
  /// From a register operand to the result. Never includes a load.
  std::optional<double> Latency;
  /// From an address register to the result.
  std::optional<double> AddressLatency;
  std::optional<double> InverseThroughput;
};

struct Profile {
  std::string Triple;
  std::string CPU;
  std::array<std::optional<Parameter>, NumMechanisms> Mechanisms;
  /// By LLVM's name of the opcode.
  std::map<std::string, OpcodeTiming, std::less<>> Opcodes;

  std::optional<Parameter> &operator[](Mechanism M) {
    return Mechanisms[unsigned(M)];
  }
  std::optional<double> value(Mechanism M) const {
    const std::optional<Parameter> &P = Mechanisms[unsigned(M)];
    return P ? std::optional(P->Value) : std::nullopt;
  }
};

/// \p Text is decoded text. Errors name the file and the key.
Expected<Profile> readProfile(MemoryBufferRef Text);

void writeProfile(raw_ostream &OS, const Profile &P);

/// What is known of \p CPU without a profile; perhaps nothing.
Profile builtInProfile(StringRef CPU);

} // namespace llvm::perf

#endif // LLVM_PROFILE_PROFILE_H
