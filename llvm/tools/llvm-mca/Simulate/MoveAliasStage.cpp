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

void MoveAliasStage::resolveAliasesOf(MCPhysReg Written, bool AndItself) {
  // The parts of a register are listed together, and share their alias.
  MCPhysReg LastAlias = 0;
  bool Overlaps = false;
  for (MCPhysReg Reg : Destinations) {
    MCPhysReg Alias = Registers.RegisterMappings[Reg].second.AliasRegID;
    if (Alias && std::exchange(LastAlias, Alias) != Alias)
      Overlaps = Info.regsOverlap(Alias, Written);
    if (Alias && (Overlaps || (AndItself && Info.regsOverlap(Reg, Written))))
      resolveAlias(Reg);
  }
}

Error MoveAliasStage::execute(InstRef &IR) {
  Instruction &Inst = *IR.getInstruction();
  SmallVector<std::tuple<WriteState *, WriteState *, WriteState *>, 1> Lent;
  for (WriteState &Write : Inst.getDefs())
    if (Write.getRegisterID())
      resolveAliasesOf(renamedAs(Write.getRegisterID()), isSwap(Inst));
  for (WriteState &Write : Inst.getDefs()) {
    MCPhysReg Written = renamedAs(Write.getRegisterID());
    WriteState *Producer =
        Registers.RegisterMappings[Written].first.getWriteState();
    if (Producer && !Borrowers.empty() &&
        !Info.regsOverlap(Producer->getRegisterID(), Written))
      Lent.push_back({&Write, Producer, Producer->PartialWrite});
  }
  Error E = moveToTheNextStage(IR);

  // A write can be merged into by only one partial write, and that place
  // belongs to its own register's.
  for (auto [Write, Producer, Rightful] : Lent)
    if (Write->getDependentWrite() == Producer) {
      Write->setDependentWrite(nullptr);
      Producer->PartialWrite = Rightful;
    }
  return E;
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
