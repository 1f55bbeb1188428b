//===- TieBreakStage.cpp - Blaming the older of two writes ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Built without access control, to set a read's critical dependency in advance.
// The library replaces that only for a write that ends strictly later.
//
//===----------------------------------------------------------------------===//

#include "Simulate/TieBreakStage.h"
#include "llvm/ADT/BitVector.h"

namespace llvm::mca {

bool TieBreakStage::isNeeded(const Block &Code) {
  BitVector PartlyWritten(Code.CPU.registers().getNumRegs());
  for (const auto &Inst : Code.Instructions)
    for (const WriteState &Write : Inst->getDefs())
      if (Write.getRegisterID() && !Write.clearsSuperRegisters())
        for (MCPhysReg Wider :
             Code.CPU.registers().superregs(Write.getRegisterID()))
          PartlyWritten.set(Wider);
  return any_of(Code.Instructions, [&](const auto &Inst) {
    return any_of(Inst->getUses(), [&](const ReadState &Read) {
      return PartlyWritten[Read.getRegisterID()];
    });
  });
}

Error TieBreakStage::execute(InstRef &IR) {
  for (ReadState &Read : IR.getInstruction()->getUses()) {
    if (Read.isIndependentFromDef())
      continue;
    SmallVector<WriteRef, 4> Pending, Finished;
    Registers.collectWrites(*Code.Subtarget, Read, Pending, Finished);
    if (Pending.size() < 2)
      continue;
    sort(Pending, [](const WriteRef &A, const WriteRef &B) {
      return std::pair(A.getSourceIndex(), A.getRegisterID()) <
             std::pair(B.getSourceIndex(), B.getRegisterID());
    });
    for (const WriteRef &Write : Pending) {
      int Left = Write.getWriteState()->getCyclesLeft();
      int Cycles =
          Left - Code.Subtarget->getReadAdvanceCycles(
                     &Code.classOf(*IR.getInstruction()),
                     Read.getDescriptor().UseIndex, Write.getWriteResourceID());
      if (Left != UNKNOWN_CYCLES && Cycles > int(Read.TotalCycles)) {
        Read.TotalCycles = Cycles;
        Read.CRD = {Write.getSourceIndex(), Write.getRegisterID(),
                    unsigned(Cycles)};
      }
    }
  }
  return moveToTheNextStage(IR);
}

} // namespace llvm::mca
