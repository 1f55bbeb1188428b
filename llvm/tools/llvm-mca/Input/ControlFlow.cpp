//===- ControlFlow.cpp - Where an instruction can lead --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/ControlFlow.h"

namespace llvm::mca {

bool isDirectBranch(const perf::Machine &CPU, const MCInst &Inst) {
  // A target's analysis knows, for one, when RISC-V's `jal` is a plain jump.
  MCInstrAnalysis Generic(&CPU.instrInfo());
  const MCInstrAnalysis &Analysis =
      CPU.instrAnalysis() ? *CPU.instrAnalysis() : Generic;
  return Analysis.isBranch(Inst) && !Analysis.isIndirectBranch(Inst) &&
         !Analysis.isCall(Inst) && !Analysis.isReturn(Inst);
}

bool fallsThrough(const perf::Machine &CPU, const MCInst &Inst) {
  const MCInstrDesc &Desc = CPU.instrInfo().get(Inst.getOpcode());
  if (CPU.triple().isARM() || CPU.triple().isThumb()) {
    // Nearly any Arm instruction can be conditional, and many can write the PC.
    constexpr int64_t Always = 14;
    int Condition = Desc.findFirstPredOperandIdx();
    if (Condition >= 0 && unsigned(Condition) < Inst.getNumOperands() &&
        Inst.getOperand(Condition).isImm()) {
      if (Inst.getOperand(Condition).getImm() != Always)
        return true;
      if (!Desc.isCall() && Desc.mayAffectControlFlow(Inst, CPU.registers()))
        return false;
    }
  }
  if (Desc.isBarrier() || Desc.isReturn() || Desc.isTrap())
    return false;
  const MCInstrAnalysis *Analysis = CPU.instrAnalysis();
  return !Analysis ||
         !(Analysis->isUnconditionalBranch(Inst) || Analysis->isReturn(Inst) ||
           Analysis->isIndirectBranch(Inst));
}

} // namespace llvm::mca
