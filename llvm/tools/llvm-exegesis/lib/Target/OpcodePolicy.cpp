//===- OpcodePolicy.cpp - What LLVM's descriptions leave unsaid -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/OpcodePolicy.h"

using namespace llvm;
using namespace llvm::exegesis;

std::unique_ptr<OpcodePolicy> OpcodePolicy::create(const Encoder &Enc,
                                                   const Options &Opts) {
  if (Enc.machine().triple().isX86())
    return createX86Policy(Enc, Opts);
  return createAArch64Policy(Enc);
}

static OperandSlot describeOperand(const perf::Machine &M,
                                   const MCInstrDesc &Desc, unsigned Index) {
  OperandSlot Slot;
  int Class = M.instrInfo().getOpRegClassID(
      Desc.operands()[Index],
      M.subtarget().getHwMode(MCSubtargetInfo::HwMode_RegInfo));
  if (Class < 0) {
    Slot.fix(MCOperand::createImm(1));
    return Slot;
  }
  Slot.Class = &M.registers().getRegClass(Class);
  Slot.Role = Index < Desc.getNumDefs() ? OperandSlot::Def : OperandSlot::Use;
  Slot.IsEarlyClobber =
      Desc.getOperandConstraint(Index, MCOI::EARLY_CLOBBER) >= 0;
  if (int TiedTo = Desc.getOperandConstraint(Index, MCOI::TIED_TO);
      TiedTo >= 0) {
    Slot.Role = OperandSlot::Tied;
    Slot.TiedTo = TiedTo;
  }
  return Slot;
}

Expected<std::vector<InstForm>> OpcodePolicy::describe(unsigned Opcode) {
  const MCInstrDesc &Desc = Enc.describe(Opcode);
  if (Desc.isPseudo())
    return createStringError("it is a pseudo-instruction");
  if (Desc.isBranch() || Desc.isCall() || Desc.isReturn())
    return createStringError("it is a branch, call or return");

  InstForm Form;
  Form.Opcode = Opcode;
  for (unsigned Index = 0; Index < Desc.getNumOperands(); ++Index)
    Form.Operands.push_back(describeOperand(Enc.machine(), Desc, Index));
  auto CarriesData = [&](MCRegister Reg) {
    return fileOf(Reg) != RegisterFile::Other;
  };
  copy_if(Desc.implicit_uses(), std::back_inserter(Form.ImplicitUses),
          CarriesData);
  copy_if(Desc.implicit_defs(), std::back_inserter(Form.ImplicitDefs),
          CarriesData);
  Form.Loads = Desc.mayLoad();
  Form.Stores = Desc.mayStore();
  return refine(std::move(Form));
}

Expected<MCInst> OpcodePolicy::makeExample(const InstForm &Form) const {
  const MCRegisterInfo &Registers = Enc.machine().registers();
  MCInst Inst;
  Inst.setOpcode(Form.Opcode);
  for (const OperandSlot &Slot : Form.Operands) {
    if (Slot.Role == OperandSlot::Fixed || Slot.Role == OperandSlot::Offset) {
      Inst.addOperand(Slot.Value);
    } else if (Slot.Role == OperandSlot::Tied) {
      Inst.addOperand(Inst.getOperand(Slot.TiedTo));
    } else {
      const auto *Free = find_if(*Slot.Class, [&](MCRegister Reg) {
        return isUsable(Reg) && none_of(Inst, [&](const MCOperand &Op) {
                 return Op.isReg() && Op.getReg() &&
                        Registers.regsOverlap(Op.getReg(), Reg);
               });
      });
      if (Free == Slot.Class->end())
        return createStringError(
            "it needs registers that snippets cannot set up (" +
            Twine(Registers.getRegClassName(Slot.Class)) + ")");
      Inst.addOperand(MCOperand::createReg(*Free));
    }
  }
  return Inst;
}

Error OpcodePolicy::lacksFeature(const Twine &Feature) const {
  return createStringError("it needs " + Feature + ", which " +
                           Enc.machine().cpu() + " lacks");
}

bool OpcodePolicy::knowsFeatures() const {
  return !is_contained({"", "generic", "x86-64"}, Enc.machine().cpu());
}
