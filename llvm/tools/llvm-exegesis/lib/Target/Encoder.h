//===- Encoder.h - Instructions to bytes ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM does not install the targets' opcode and register enumerations, so the
// policies name what they need and the encoder looks it up.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_ENCODER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_ENCODER_H

#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCInst.h"
#include "llvm/Machine/Machine.h"
#include <optional>
#include <vector>

namespace llvm::exegesis {

using Bytes = std::vector<uint8_t>;

/// Belongs to one thread at a time.
class Encoder {
public:
  /// A register, a register's name ("" for none), or an immediate.
  struct Operand {
    Operand(MCRegister Reg) : Value(MCOperand::createReg(Reg)) {}
    Operand(const char *RegisterName) : RegisterName(RegisterName) {}
    Operand(int Imm) : Value(MCOperand::createImm(Imm)) {}
    Operand(int64_t Imm) : Value(MCOperand::createImm(Imm)) {}

    MCOperand Value;
    StringRef RegisterName;
  };

  /// The target of \p M must be able to encode instructions.
  explicit Encoder(const perf::Machine &M);
  ~Encoder();

  const perf::Machine &machine() const { return M; }
  const MCInstrDesc &describe(unsigned Opcode) const {
    return M.instrInfo().get(Opcode);
  }
  StringRef opcodeName(unsigned Opcode) const {
    return M.instrInfo().getName(Opcode);
  }
  StringRef regName(MCRegister Reg) const { return M.registers().getName(Reg); }

  std::optional<unsigned> findOpcode(StringRef Name) const;
  /// No register if there is none of that name.
  MCRegister reg(StringRef Name) const { return Registers.lookup(Name); }
  const MCRegisterClass &regClass(StringRef Name) const {
    return *Classes.at(Name);
  }
  bool isIn(StringRef ClassName, MCRegister Reg) const {
    return regClass(ClassName).contains(Reg);
  }
  /// The register of the named class that contains \p Reg or is part of it.
  MCRegister aliasIn(StringRef ClassName, MCRegister Reg) const;

  /// The registers that \p Inst writes, named or implied.
  SmallVector<MCRegister> writtenRegisters(const MCInst &Inst) const;

  MCInst make(StringRef Opcode, ArrayRef<Operand> Operands = {}) const;

  /// Appends \p Inst, which must not refer to a symbol.
  Error encode(const MCInst &Inst, Bytes &Code) const;

  /// Appends an instruction that is known to be valid.
  void emit(Bytes &Code, StringRef Opcode,
            ArrayRef<Operand> Operands = {}) const {
    cantFail(encode(make(Opcode, Operands), Code));
  }

private:
  const perf::Machine &M;
  perf::MachineContext Context;
  std::unique_ptr<MCCodeEmitter> Emitter;
  StringMap<MCRegister> Registers;
  StringMap<const MCRegisterClass *> Classes;
  /// Filled on demand: most runs need a few dozen of 20,000 names.
  mutable StringMap<unsigned> Opcodes;
  mutable std::string Diagnostic;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_ENCODER_H
