//===- Disassembler.h - Bytes to instructions -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_MACHINE_DISASSEMBLER_H
#define LLVM_MACHINE_DISASSEMBLER_H

#include "llvm/MC/MCInst.h"
#include "llvm/Machine/Machine.h"
#include <optional>

namespace llvm {
class MCDisassembler;
} // namespace llvm

namespace llvm::perf {

struct DecodedInst {
  MCInst Inst;
  /// Bytes consumed; for invalid bytes, how many to skip. Never zero.
  uint64_t Size = 0;
  bool Valid = false;
};

/// Belongs to one thread at a time, and must outlive what it decodes.
class Disassembler {
public:
  static Expected<std::unique_ptr<Disassembler>> create(const Machine &M);
  ~Disassembler();

  /// Decodes the instruction at the start of \p Bytes, which is not empty.
  DecodedInst decode(ArrayRef<uint8_t> Bytes, uint64_t Address = 0) const;

private:
  explicit Disassembler(const Machine &M);

  MachineContext Context;
  std::unique_ptr<MCDisassembler> Impl;
};

} // namespace llvm::perf

#endif // LLVM_MACHINE_DISASSEMBLER_H
