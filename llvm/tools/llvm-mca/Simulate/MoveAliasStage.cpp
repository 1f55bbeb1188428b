//===- MoveAliasStage.cpp - Dependencies through eliminated moves ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Built without access control: the register file has no interface for this.
//
//===----------------------------------------------------------------------===//

#include "Simulate/MoveAliasStage.h"

namespace llvm::mca {

static bool isSwap(const Instruction &Inst) {
  return Inst.isOptimizableMove() && Inst.getDefs().size() == 2;
}

MCPhysReg MoveAliasStage::renamedAs(MCPhysReg Reg) const {
  MCPhysReg Wider = Registers.RegisterMappings[Reg].second.RenameAs;
  return Wider ? Wider : Reg;
}

MoveAliasStage::MoveAliasStage(const Block &Code, RegisterFile &Registers)
    : Info(Code.CPU.registers()), Registers(Registers) {
  for (const auto &Inst : Code.Instructions) {
    if (!Inst->isOptimizableMove())
      continue;
    for (const WriteState &Write : Inst->getDefs())
      for (MCPhysReg Part :
           Info.subregs_inclusive(renamedAs(Write.getRegisterID())))
        if (!is_contained(Destinations, Part))
          Destinations.push_back(Part);
  }
}

void MoveAliasStage::borrow(MCPhysReg Reg, WriteRef Producer) {
  auto &[Write, Renaming] = Registers.RegisterMappings[Reg];
  Write = Producer;
  Renaming.AliasRegID = 0;
  if (Producer.getWriteState() && !is_contained(Borrowers, Reg))
    Borrowers.push_back(Reg);
}

void MoveAliasStage::resolveAlias(MCPhysReg Reg) {
  MCPhysReg Source = Registers.RegisterMappings[Reg].second.AliasRegID;
  if (!Source)
    return;
  // A reader of an alias waits for every part of the source; keep the newest.
  WriteRef Newest;
  for (MCPhysReg Part : Info.subregs_inclusive(Source)) {
    const WriteRef &Write = Registers.RegisterMappings[Part].first;
    if (Write.isValid() &&
        (!Newest.isValid() || Write.getSourceIndex() > Newest.getSourceIndex()))
      Newest = Write;
  }
  borrow(Reg, Newest);
}

Error MoveAliasStage::execute(InstRef &IR) {
  const Instruction &Inst = *IR.getInstruction();
  for (const WriteState &Write : Inst.getDefs()) {
    if (!Write.getRegisterID())
      continue;
    MCPhysReg Written = renamedAs(Write.getRegisterID());
    MCPhysReg Source = 0;
    bool Overlaps = false;
    for (MCPhysReg Reg : Destinations) {
      MCPhysReg Alias = Registers.RegisterMappings[Reg].second.AliasRegID;
      if (Alias && std::exchange(Source, Alias) != Alias)
        Overlaps = Info.regsOverlap(Alias, Written);
      if (Alias &&
          (Overlaps || (isSwap(Inst) && Info.regsOverlap(Reg, Written))))
        resolveAlias(Reg);
    }
  }
  return moveToTheNextStage(IR);
}

void MoveAliasStage::swapProducers(MCPhysReg A, MCPhysReg B) {
  WriteRef OldA = Registers.RegisterMappings[A].first;
  WriteRef OldB = Registers.RegisterMappings[B].first;
  for (MCPhysReg Part : Info.subregs_inclusive(A))
    borrow(Part, OldB);
  for (MCPhysReg Part : Info.subregs_inclusive(B))
    borrow(Part, OldA);
}

void MoveAliasStage::onEvent(const HWInstructionEvent &Event) {
  const Instruction &Inst = *Event.IR.getInstruction();
  if (Event.Type == HWInstructionEvent::Issued && Inst.isEliminated() &&
      isSwap(Inst))
    swapProducers(renamedAs(Inst.getDefs()[0].getRegisterID()),
                  renamedAs(Inst.getDefs()[1].getRegisterID()));
  if (Event.Type != HWInstructionEvent::Executed &&
      Event.Type != HWInstructionEvent::Retired)
    return;

  erase_if(Borrowers, [&](MCPhysReg Reg) {
    WriteRef &Write = Registers.RegisterMappings[Reg].first;
    if (Write.getWriteState() &&
        Write.getSourceIndex() == Event.IR.getSourceIndex()) {
      if (Event.Type == HWInstructionEvent::Executed)
        Write.notifyExecuted(Registers.CurrentCycle);
      else
        Write.commit();
    }
    return !Write.getWriteState();
  });
}

} // namespace llvm::mca
