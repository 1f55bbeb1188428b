//===- Encoder.cpp - Instructions to bytes --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/Encoder.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCFixup.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace llvm::exegesis;

Encoder::Encoder(const perf::Machine &M)
    : M(M), Context(M), Emitter(M.createEmitter(Context.get())) {
  Context.get().setDiagnosticHandler([this](const SMDiagnostic &D, auto &&...) {
    Diagnostic = D.getMessage();
  });
  const MCRegisterInfo &Info = M.registers();
  for (unsigned Reg = 1; Reg < Info.getNumRegs(); ++Reg)
    Registers[Info.getName(Reg)] = Reg;
  for (const MCRegisterClass &Class : Info.regclasses())
    Classes[Info.getRegClassName(&Class)] = &Class;
}

Encoder::~Encoder() = default;

std::optional<unsigned> Encoder::findOpcode(StringRef Name) const {
  if (auto Known = Opcodes.find(Name); Known != Opcodes.end())
    return Known->second;
  for (unsigned Opcode : seq(M.instrInfo().getNumOpcodes()))
    if (opcodeName(Opcode) == Name)
      return Opcodes[Name] = Opcode;
  return std::nullopt;
}

MCRegister Encoder::aliasIn(StringRef ClassName, MCRegister Reg) const {
  const MCRegisterClass &Class = regClass(ClassName);
  if (Reg)
    for (MCRegister Alias : M.registers().sub_and_superregs_inclusive(Reg))
      if (Class.contains(Alias))
        return Alias;
  return MCRegister();
}

SmallVector<MCRegister> Encoder::writtenRegisters(const MCInst &Inst) const {
  const MCInstrDesc &Desc = describe(Inst.getOpcode());
  SmallVector<MCRegister> Written(Desc.implicit_defs());
  for (unsigned I : seq(Desc.getNumDefs()))
    if (Inst.getOperand(I).isReg() && Inst.getOperand(I).getReg())
      Written.push_back(Inst.getOperand(I).getReg());
  return Written;
}

MCInst Encoder::make(StringRef Opcode, ArrayRef<Operand> Operands) const {
  MCInst Inst;
  Inst.setOpcode(findOpcode(Opcode).value());
  for (const Operand &Op : Operands)
    Inst.addOperand(Op.Value.isValid()
                        ? Op.Value
                        : MCOperand::createReg(reg(Op.RegisterName)));
  return Inst;
}

Error Encoder::encode(const MCInst &Inst, Bytes &Code) const {
  SmallVector<char, 16> Encoded;
  SmallVector<MCFixup, 1> Fixups;
  Diagnostic.clear();
  Emitter->encodeInstruction(Inst, Encoded, Fixups, M.subtarget());
  if (Diagnostic.empty() && !Fixups.empty())
    Diagnostic = "it refers to a symbol";
  if (!Diagnostic.empty())
    return createStringError("cannot encode " + opcodeName(Inst.getOpcode()) +
                             ": " + Diagnostic);
  append_range(Code, Encoded);
  return Error::success();
}
