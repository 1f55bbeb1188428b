//===- X87Forms.cpp - The x87 register stack ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/X87Forms.h"
#include "llvm/ADT/APFloat.h"

using namespace llvm;
using namespace llvm::exegesis;

static uint64_t getMemoryPattern(StringRef Name) {
  // Ten bytes of this are a mantissa with its top bit, and the exponent of one.
  constexpr uint64_t ExtendedNearOne = 0x8000'0000'0000'3fff;
  if (Name.contains("FI") || Name.starts_with("I"))
    return 1;
  return Name.ends_with("80m")   ? ExtendedNearOne
         : Name.ends_with("64m") ? DoubleNearOne
         : Name.ends_with("32m") ? FloatsNearOne
                                 : 0;
}

void x86::X87Forms::refine(InstForm &Form) const {
  if (!Enc.describe(Form.Opcode).hasImplicitDefOfPhysReg(Enc.reg("FPSW")))
    return;
  StringRef Name = Enc.opcodeName(Form.Opcode);
  Form.MemoryPattern = getMemoryPattern(Name);
  APFloat Number(bit_cast<double>(DoubleNearOne));
  bool LostPrecision;
  Number.convert(APFloat::x87DoubleExtended(), RoundingMode::TowardZero,
                 &LostPrecision);
  // The eighth register stays empty, for a push.
  for (StringRef Reg : {"ST0", "ST1", "ST2", "ST3", "ST4", "ST5", "ST6"})
    Form.SpecialValues.push_back({Enc.reg(Reg), Number.bitcastToAPInt()});

  Form.ImplicitUses = Form.ImplicitDefs = {};
  if (UpdatesTop.contains(Name))
    Form.ImplicitUses = Form.ImplicitDefs = {Enc.reg("ST0")};
  if (UpdatesOperand.contains(Name))
    Form.Operands[0].Role = OperandSlot::DefAndUse;
  if (Pushes.contains(Name))
    Form.Companions.push_back(Enc.make("ST_FPrr", {"ST0"}));
  if (Pops.contains(Name))
    Form.Companions.append(Name.contains("PP") ? 2 : 1, Enc.make("LD_F1"));
}
