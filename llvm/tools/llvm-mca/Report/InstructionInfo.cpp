//===- InstructionInfo.cpp - The model's figures for each instruction -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/InstructionInfo.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCFixup.h"

namespace llvm::mca {

static StringRef findComment(StringRef Line) {
  size_t Open = Line.find("/*"), Close = Line.find("*/");
  // Stock takes the length from the wrong origin, which is harmless.
  if (Open != StringRef::npos && Close != StringRef::npos)
    return Line.substr(Open, Close);
  return Line.substr(Line.find("//"));
}

static void addEncodings(const perf::Machine &CPU,
                         ArrayRef<Statement> Statements,
                         MutableArrayRef<InstructionInfo> All) {
  perf::MachineContext Context(CPU);
  Context.get().setDiagnosticHandler([](auto &&...) {});
  std::unique_ptr<MCCodeEmitter> Emitter = CPU.createEmitter(Context.get());
  if (!Emitter)
    return;
  for (auto [S, Info] : zip(Statements, All)) {
    SmallString<16> Bytes;
    SmallVector<MCFixup, 2> Fixups;
    Emitter->encodeInstruction(S.Inst, Bytes, Fixups, CPU.subtarget());
    Info.Encoding = Bytes.str();
  }
}

std::vector<InstructionInfo>
describeInstructions(const Block &Code, const Program &File,
                     ArrayRef<Statement> Statements, bool Encodings,
                     bool FullTables) {
  const MCSubtargetInfo &STI = *Code.Subtarget;
  std::vector<InstructionInfo> All(Code.size());
  for (auto [Inst, S, Info] : zip(Code.Instructions, Statements, All)) {
    const MCInstrDesc &Desc = Code.CPU.instrInfo().get(Inst->getOpcode());
    const MCSchedClassDesc &Class = Code.classOf(*Inst);
    Info.NumMicroOps = Class.NumMicroOps;
    Info.Latency = MCSchedModel::computeInstrLatency(STI, Class) +
                   MCSchedModel::getForwardingDelayCycles(
                       STI.getReadAdvanceEntries(Class));
    Info.RThroughput = MCSchedModel::getReciprocalThroughput(STI, Class);
    Info.MayLoad = Desc.mayLoad();
    Info.MayStore = Desc.mayStore();
    Info.HasSideEffects = Desc.hasUnmodeledSideEffects();
    Info.IsLoadBarrier = Inst->isALoadBarrier();
    Info.IsStoreBarrier = Inst->isAStoreBarrier();
    if (!FullTables)
      continue;
    Info.BypassLatency =
        Info.Latency - MCSchedModel::getBypassDelayCycles(STI, Class);
    for (const MCWriteProcResEntry &Hold : make_range(
             STI.getWriteProcResBegin(&Class), STI.getWriteProcResEnd(&Class)))
      if (Hold.ReleaseAtCycle)
        Info.Resources.push_back(
            {Code.model().getProcResource(Hold.ProcResourceIdx)->Name,
             Hold.AcquireAtCycle, Hold.ReleaseAtCycle});
    Info.OpcodeName = Code.CPU.instrInfo().getName(S.Inst.getOpcode());
    Info.Comment = findComment(File.sourceText(S));
  }
  if (Encodings)
    addEncodings(Code.CPU, Statements, All);
  return All;
}

} // namespace llvm::mca
