//===- X86.cpp - Facts about x86-64 instructions --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/X86.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::exegesis;

std::optional<unsigned> x86::findAddress(const Encoder &Enc, unsigned Opcode) {
  ArrayRef<MCOperandInfo> Operands = Enc.describe(Opcode).operands();
  if (Operands.size() == 1 + AddressSize &&
      Enc.opcodeName(Opcode).starts_with("LEA"))
    return 1;
  auto IsMemory = [](const MCOperandInfo &Op) {
    return Op.OperandType == MCOI::OPERAND_MEMORY;
  };
  if (count_if(Operands, IsMemory) != AddressSize)
    return std::nullopt;
  return find_if(Operands, IsMemory) - Operands.begin();
}

bool x86::hasEncoding(const MCInstrDesc &Desc) {
  constexpr uint64_t FormMask = 0x7f;
  return !Desc.isPseudo() && (Desc.TSFlags & FormMask) != 0;
}

bool x86::isSystemCall(StringRef Name) {
  return is_contained({"SYSCALL", "SYSENTER", "INT", "INT3", "INTO", "VMCALL",
                       "VMMCALL", "VMFUNC", "TDCALL", "SEAMCALL"},
                      Name);
}

std::optional<unsigned> x86::findRelativeDisplacement(const Encoder &Enc,
                                                      const MCInst &Inst) {
  std::optional<unsigned> Address = findAddress(Enc, Inst.getOpcode());
  if (!Address || Inst.getOperand(*Address + Base).getReg() != Enc.reg("RIP"))
    return std::nullopt;
  // An immediate may follow, so see which byte a new displacement changes.
  Bytes Encodings[2];
  for (int64_t Value : {0, 1}) {
    MCInst Probe = Inst;
    Probe.getOperand(*Address + Displacement) = MCOperand::createImm(Value);
    if (errorToBool(Enc.encode(Probe, Encodings[Value])))
      return std::nullopt;
  }
  return Encodings[0].end() - mismatch(Encodings[0], Encodings[1]).first;
}

// The encoder leaves every branch displacement to a fixup, so the two branch
// forms are written as bytes.

void x86::branchBack(unsigned Condition, size_t Top, Bytes &Code) {
  int64_t Distance = static_cast<int64_t>(Top - Code.size());
  if (isInt<8>(Distance - 2)) {
    Code.push_back(0x70 | Condition);
    Code.push_back(Distance - 2);
    return;
  }
  branchAhead(Condition, Code);
  support::endian::write32le(&Code[Code.size() - 4], Top - Code.size());
}

void x86::branchAhead(std::optional<unsigned> Condition, Bytes &Code) {
  if (Condition) {
    Code.push_back(0x0f);
    Code.push_back(0x80 | *Condition);
  } else {
    Code.push_back(0xe9);
  }
  Code.resize(Code.size() + 4);
}
