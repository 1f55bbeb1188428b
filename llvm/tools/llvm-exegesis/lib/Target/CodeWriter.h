//===- CodeWriter.h - The code around a snippet ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_CODEWRITER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_CODEWRITER_H

#include "Benchmark/Benchmark.h"
#include "Target/Encoder.h"

namespace llvm::exegesis {

/// Writes set-up, loops and function frames for one architecture.
class CodeWriter {
public:
  /// Fails for an architecture that llvm-exegesis cannot measure.
  static Expected<std::unique_ptr<CodeWriter>> create(const perf::Machine &M);
  virtual ~CodeWriter() = default;

  const Encoder &encoder() const { return Enc; }

  /// Holds the address of scratch memory on entry: the first argument.
  virtual MCRegister scratchRegister() const = 0;
  virtual MCRegister defaultLoopRegister() const = 0;
  /// The class of the registers that can count a loop.
  virtual const MCRegisterClass &loopRegisters() const = 0;
  /// Zero for a register that setRegisters() cannot set.
  virtual unsigned widthInBits(MCRegister Reg) const = 0;

  virtual void setRegisters(ArrayRef<RegisterValue> Values,
                            Bytes &Code) const = 0;
  virtual void copyPointer(MCRegister To, MCRegister From,
                           Bytes &Code) const = 0;
  /// Pads with instructions that do nothing.
  virtual void align(unsigned Alignment, Bytes &Code) const = 0;
  /// Counts down and branches to the offset \p Top. Returns the branch's
  /// offset.
  virtual size_t closeLoop(MCRegister Counter, size_t Top,
                           Bytes &Code) const = 0;
  /// Makes \p Body, which writes the registers that \p IsWritten selects, a
  /// function that C can call.
  virtual Bytes
  makeFunction(ArrayRef<uint8_t> Body,
               function_ref<bool(MCRegister)> IsWritten) const = 0;

protected:
  explicit CodeWriter(const perf::Machine &M) : Enc(M) {}

  Encoder Enc;
};

std::unique_ptr<CodeWriter> createX86CodeWriter(const perf::Machine &M);
std::unique_ptr<CodeWriter> createAArch64CodeWriter(const perf::Machine &M);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_CODEWRITER_H
