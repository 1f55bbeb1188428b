//===- CoreState.cpp - Writing down the pipeline's state ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Built without access control, since the library keeps its state private. The
// members named here are those of LLVM 22's headers: when moving to another
// release, read every unit and stage for new ones.
//
// Left out are members that a cycle resets before reading them, constants, and
// the reorder buffer, which holds exactly the dispatched instructions. The
// critical dependencies and the order within the scheduler's sets only reach
// pressure events, so they count only when those are on.
//
//===----------------------------------------------------------------------===//

#include "Simulate/CoreState.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/MCA/HardwareUnits/RegisterFile.h"
#include "llvm/MCA/HardwareUnits/Scheduler.h"
#include "llvm/MCA/Stages/DispatchStage.h"
#include "llvm/MCA/Stages/InOrderIssueStage.h"
#include "llvm/MCA/Stages/MicroOpQueueStage.h"

namespace llvm::mca {

/// The scheduler asks a ready instruction which resources it lacks, early in a
/// cycle or only at its end, depending on the order of the sets. As units get
/// busy, the answer only grows, so the last one holds all. That fails for
/// reserved or overlapping groups, which are named only while no unit is.
static bool blameCanShift(const InstrDesc &Desc) {
  return Desc.HasPartiallyOverlappingGroups ||
         any_of(Desc.Resources,
                [](const auto &Use) { return Use.second.isReserved(); });
}

CoreStateWriter::CoreStateWriter(const Core &Subject)
    : Subject(Subject), Feed(*Subject.Feed),
      Resources(Subject.Queues ? *Subject.Queues->Resources
                               : Subject.InOrderIssue->RM) {
  findRegistersInUse();
  findSelectedResources();
  BlameDependsOnOrder = Subject.PressureEvents &&
                        any_of(Subject.Code.Instructions, [](const auto &Inst) {
                          return blameCanShift(Inst->getDesc());
                        });
}

void CoreStateWriter::findRegistersInUse() {
  const perf::Machine &CPU = Subject.Code.CPU;
  BitVector Used(CPU.registers().getNumRegs());
  auto Mark = [&](MCPhysReg Reg) {
    for (MCPhysReg Whole :
         {Reg, Subject.Registers->RegisterMappings[Reg].second.RenameAs})
      if (Whole)
        for (MCPhysReg Part : CPU.registers().subregs_inclusive(Whole))
          Used.set(Part);
  };
  for (const auto &Inst : Subject.Code.Instructions) {
    for (const WriteState &Write : Inst->getDefs())
      Mark(Write.getRegisterID());
    for (const ReadState &Read : Inst->getUses()) {
      Mark(Read.getRegisterID());
      for (const MCReadAdvanceEntry &Advance :
           Subject.Code.Subtarget->getReadAdvanceEntries(
               Subject.Code.classOf(*Inst)))
        WriteBackHorizon = std::max<int>(WriteBackHorizon, -Advance.Cycles);
    }
  }
  append_range(RegistersInUse, Used.set_bits());
}

void CoreStateWriter::findSelectedResources() {
  for (const auto &Inst : Subject.Code.Instructions)
    for (const auto &[Mask, Usage] : Inst->getDesc().Resources)
      if (Usage.size())
        SelectedResources |= Mask;
  for (uint64_t Pool : Subject.Pools) {
    SelectedResources &= ~Pool;
    PooledUnits |= has_single_bit(Pool) ? 0 : Pool;
  }
}

void CoreStateWriter::putMask(uint64_t Mask) {
  put(Lo_32(Mask));
  put(Hi_32(Mask));
}

void CoreStateWriter::putAge(const InstRef &IR) {
  putAge(IR ? IR.getSourceIndex() : Feed.fetched());
}

void CoreStateWriter::putCritical(const CriticalDependency &Dependency) {
  if (!Subject.PressureEvents)
    return;
  put(Dependency.Cycles);
  if (Dependency.Cycles) {
    putAge(Dependency.IID);
    put(Dependency.RegID);
  }
}

void CoreStateWriter::putWrite(const WriteState &Write) {
  put(Write.Users.size() << 2 | bool(Write.DependentWrite) << 1 |
      bool(Write.PartialWrite));
  put(Write.DependentWriteCyclesLeft);
  putCritical(Write.CRD);
  for (auto [Read, Advance] : Write.Users) {
    const FeedStage::Instance &Reader = Feed.owner(Read);
    putAge(Reader.Index);
    put(uint32_t(Advance) << 16 | (Read - Reader.Inst.getUses().data()));
  }
  if (Write.PartialWrite) {
    const FeedStage::Instance &Writer = Feed.owner(Write.PartialWrite);
    putAge(Writer.Index);
    put(Write.PartialWrite - Writer.Inst.getDefs().data());
  }
}

void CoreStateWriter::putRead(const ReadState &Read) {
  put(Read.DependentWrites << 2 | Read.IsZero << 1 | Read.IsReady);
  if (!Read.IsReady)
    put(Read.DependentWrites ? Read.TotalCycles : Read.CyclesLeft);
  putCritical(Read.CRD);
}

void CoreStateWriter::putInstruction(const Instruction &Inst) {
  put(uint32_t(Inst.CyclesLeft) << 4 | Inst.IsEliminated << 3 | Inst.Stage);
  if (Inst.isInvalid())
    return;
  // Whether any other instruction writes zero never changes.
  if (Inst.IsEliminated)
    for (const WriteState &Write : Inst.getDefs())
      put(Write.WritesZero);
  if (Inst.isExecuted() || Inst.isRetired())
    return;
  if (Inst.isMemOp() && Subject.MemoryGroups)
    put(Subject.MemoryGroups->NextGroupID - Inst.LSUTokenID);
  // Once issued, its writes count down in step with it and gain no users.
  if (Inst.isExecuting())
    return;
  for (const WriteState &Write : Inst.getDefs())
    putWrite(Write);
  for (const ReadState &Read : Inst.getUses())
    putRead(Read);
  if (Subject.PressureEvents)
    putMask(Inst.CriticalResourceMask);
}

void CoreStateWriter::putRegisters() {
  const RegisterFile &Registers = *Subject.Registers;
  for (const auto &File : Registers.RegisterFiles)
    put(File.NumUsedPhysRegs);
  for (MCPhysReg Reg : RegistersInUse) {
    const auto &[Ref, Renaming] = Registers.RegisterMappings[Reg];
    unsigned Elapsed = Registers.CurrentCycle - Ref.WriteBackCycle;
    bool Recent = WriteBackHorizon && Elapsed < WriteBackHorizon &&
                  Ref.hasKnownWriteBackCycle();
    put(Renaming.AliasRegID << 3 | Registers.ZeroRegisters[Reg] << 2 |
        bool(Ref.Write) << 1 | Recent);
    if (Ref.Write || Recent)
      putAge(Ref.IID);
    if (Ref.Write)
      put(Ref.Write - Feed.at(Ref.IID).Inst.getDefs().data());
    if (Recent) {
      put(Elapsed);
      put(Ref.getWriteResourceID() << 16 | Ref.getRegisterID());
    }
  }
}

void CoreStateWriter::putResources() {
  for (uint64_t Mask : {Resources.AvailableProcResUnits & ~PooledUnits,
                        Resources.ReservedResourceGroups,
                        Resources.AvailableBuffers, Resources.ReservedBuffers})
    putMask(Mask);
  for (auto [Bit, Resource] : enumerate(Resources.Resources)) {
    put(Resource->AvailableSlots << 1 | Resource->Unavailable);
    if (!(SelectedResources >> Bit & 1))
      continue;
    putMask(Resource->ReadyMask);
    if (const auto *RoundRobin = static_cast<const DefaultResourceStrategy *>(
            Resources.Strategies[Bit].get())) {
      putMask(RoundRobin->NextInSequenceMask);
      putMask(RoundRobin->RemovedFromNextInSequence);
    }
  }

  SmallVector<std::pair<ResourceRef, unsigned>, 16> Busy(
      Resources.BusyResources.begin(), Resources.BusyResources.end());
  for (auto &[Unit, CyclesLeft] : Busy)
    for (uint64_t Pool : Subject.Pools)
      if (Unit.first & Pool)
        Unit = {Pool, 1};
  sort(Busy);
  put(Busy.size());
  for (auto [Unit, CyclesLeft] : Busy) {
    put(Log2_64(Unit.first) << 8 | Log2_64(Unit.second));
    put(CyclesLeft);
  }
}

void CoreStateWriter::putMemoryGroups() {
  const LSUnit &Unit = *Subject.MemoryGroups;
  for (unsigned ID :
       {Unit.CurrentLoadGroupID, Unit.CurrentLoadBarrierGroupID,
        Unit.CurrentStoreGroupID, Unit.CurrentStoreBarrierGroupID})
    put(ID ? Unit.NextGroupID - ID : 0);

  using Group = LSUnit::MemoryGroup;
  SmallVector<std::pair<unsigned, const Group *>, 64> ByAge;
  for (const auto &[ID, G] : Unit.Groups)
    ByAge.push_back({Unit.NextGroupID - ID, G.get()});
  sort(ByAge);
  put(ByAge.size());

  for (auto *It = ByAge.begin(); It != ByAge.end(); ++It) {
    const Group &G = *It->second;
    put(It->first);
    put((G.NumPredecessors - G.NumExecutedPredecessors) << 16 |
        G.NumExecutingPredecessors);
    put((G.NumInstructions - G.NumExecuted) << 16 | G.NumExecuting);
    put(G.OrderSucc.size() << 16 | G.DataSucc.size());
    // Successors are younger, and nearly always the very next groups.
    auto PutSuccessors = [&](ArrayRef<Group *> Successors) {
      auto Younger = std::make_reverse_iterator(It);
      for (const Group *Successor : Successors)
        put(std::find_if(
                Younger, ByAge.rend(),
                [&](const auto &Entry) { return Entry.second == Successor; }) -
            Younger);
    };
    PutSuccessors(G.DataSucc);
    // Once told that the group executes, these may be gone.
    if (!G.isExecuting())
      PutSuccessors(G.OrderSucc);
    putCritical(G.CriticalPredecessor);
    if (Subject.PressureEvents)
      putAge(G.CriticalMemoryInstruction);
  }
}

void CoreStateWriter::putScheduler() {
  const Scheduler &Queues = *Subject.Queues;
  const std::vector<InstRef> *Sets[] = {&Queues.WaitSet, &Queues.PendingSet,
                                        &Queues.ReadySet, &Queues.IssuedSet};
  if (Subject.PressureEvents) {
    put(Queues.HadTokenStall);
    // Instructions finish in the issued set's order, which breaks ties between
    // critical dependencies.
    for (const auto *Set :
         ArrayRef(Sets).take_back(BlameDependsOnOrder ? 4 : 1)) {
      put(Set->size());
      for (const InstRef &IR : *Set)
        putAge(IR);
    }
  }
  // Which set holds each instruction, in four bits.
  size_t Start = Out->size();
  Out->resize(Start + divideCeil(Feed.fetched() - Feed.oldest(), 8));
  for (auto [Number, Set] : enumerate(Sets))
    for (const InstRef &IR : *Set) {
      unsigned Place = IR.getSourceIndex() - Feed.oldest();
      (*Out)[Start + Place / 8] |= (Number + 1) << Place % 8 * 4;
    }
}

void CoreStateWriter::putStages() {
  if (const MicroOpQueueStage *Queue = Subject.MicroOpQueue)
    put(Queue->AvailableEntries);
  if (const DispatchStage *Dispatch = Subject.Dispatch) {
    put(Dispatch->CarryOver);
    putAge(Dispatch->CarriedOver);
  }
  if (const InOrderIssueStage *Issue = Subject.InOrderIssue) {
    put(Issue->IssuedInst.size());
    for (const InstRef &IR : Issue->IssuedInst)
      putAge(IR);
    putAge(Issue->SI.IR);
    put(Issue->SI.CyclesLeft);
    put(unsigned(Issue->SI.Kind));
    putAge(Issue->CarriedOver);
    put(Issue->CarryOver);
    put(Issue->LastWriteBackCycle);
  }
}

void CoreStateWriter::append(StateWords &State) {
  Out = &State;
  put(Feed.at(Feed.oldest()).Position);
  putAge(Feed.oldest());
  put(Feed.fetchDebt());
  put(Subject.Memory->getUsedLQEntries());
  put(Subject.Memory->getUsedSQEntries());
  putStages();
  putResources();
  putRegisters();
  if (Subject.Queues)
    putScheduler();
  if (Subject.MemoryGroups)
    putMemoryGroups();
  for (unsigned Index = Feed.oldest(); Index != Feed.fetched(); ++Index)
    putInstruction(Feed.at(Index).Inst);
}

} // namespace llvm::mca
