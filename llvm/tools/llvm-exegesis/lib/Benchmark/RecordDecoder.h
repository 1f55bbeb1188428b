//===- RecordDecoder.h - Checks records against a target ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_RECORDDECODER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_RECORDDECODER_H

#include "Benchmark/RecordParser.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Machine/Machine.h"
#include <mutex>

namespace llvm::exegesis {

struct Rejection : TextProblem {
  /// Set when the file is broken. Otherwise only this record is unusable, as
  /// when an older LLVM wrote it.
  bool Malformed;
};

/// Turns the names in records into a target's numbers. Threads may share one.
class RecordDecoder {
public:
  explicit RecordDecoder(const perf::Machine &M);

  /// Completes Parsed.Record. Afterwards, its instructions have the operands
  /// that LLVM's scheduling predicates expect, and its values are plausible.
  std::optional<Rejection> decode(ParsedRecord &Parsed) const;

private:
  /// Finds a name by its exact spelling, or else whatever its letter case.
  class NameIndex {
  public:
    NameIndex(unsigned Count, function_ref<StringRef(unsigned)> NameOf);
    std::optional<unsigned> find(StringRef Name) const;

  private:
    DenseMap<StringRef, unsigned> Exact;
    /// Made when first needed. Ambiguous names have no value.
    mutable StringMap<std::optional<unsigned>> LowerCase;
    mutable std::once_flag MakeLowerCase;
  };

  std::optional<Rejection> decodeOperand(Scalar Word, MCOperand &Operand) const;
  std::optional<Rejection> decodeInstruction(Scalar Line, MCInst &Inst) const;
  std::optional<Rejection> decodeRegisterValue(Scalar Line,
                                               RegisterValue &Initial) const;

  const perf::Machine &M;
  NameIndex Opcodes;
  NameIndex Registers;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_RECORDDECODER_H
