//===- SimulationCache.cpp - Simulating equal blocks once -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulate/SimulationCache.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/LEB128.h"

namespace llvm::mca {

static constexpr size_t MaxBytes = 48 << 20;
/// Longer blocks are seldom alike, and would soon fill the cache.
static constexpr unsigned MaxBlockSize = 512;

namespace {

class KeyWriter {
public:
  KeyWriter(const Block &Code, const PipelineSettings &Settings,
            const SimulationRequest &Request);

  SmallString<1024> Key;

private:
  template <typename... Ts> void put(Ts... Values) {
    for (uint64_t Value : {uint64_t(Values)...}) {
      uint8_t Encoded[10];
      Key.append(Encoded, Encoded + encodeULEB128(Value, Encoded));
    }
  }
  void putRegister(MCPhysReg Reg);
  void putInstruction(const Instruction &Inst);

  const Block &Code;
  /// The widest forms of the registers seen so far.
  SmallVector<MCPhysReg, 32> Families;
};

} // namespace

KeyWriter::KeyWriter(const Block &Code, const PipelineSettings &Settings,
                     const SimulationRequest &Request)
    : Key(Code.CPU.cpu()), Code(Code) {
  put(0, Code.CPU.triple().getArch(), Code.model().IssueWidth,
      Code.model().getNumProcResourceKinds(), Code.size(), Code.Memory.size(),
      Code.FetchTicks);
  for (const auto &Option : PipelineSizeOptions)
    put(Settings.*Option.second);
  put(Settings.AssumeNoAlias, Request.Iterations, Request.SteadyState,
      Request.Pressure, Request.Dispatch, Request.Scheduling, Request.Retire,
      Request.RegisterFiles, Request.Timeline, Request.TimelineIterations,
      Request.TimelineCycles);
  for (const auto &Inst : Code.Instructions)
    putInstruction(*Inst);
  for (const MemoryProducers &Producers : Code.Memory) {
    put(Producers.size());
    for (unsigned Distance : Producers)
      put(Distance);
  }
}

/// x86's registers nest, so one is known by its place in its family and by how
/// the family is renamed. Other targets have tuples that overlap in part.
void KeyWriter::putRegister(MCPhysReg Reg) {
  if (!Reg || !Code.CPU.triple().isX86())
    return put(Reg);
  const MCRegisterInfo &Registers = Code.CPU.registers();
  MCPhysReg Widest = Reg;
  for (MCPhysReg Wider : Registers.superregs(Reg))
    if (Registers.isSuperRegister(Widest, Wider))
      Widest = Wider;
  if (!is_contained(Families, Widest))
    Families.push_back(Widest);
  put(1 + (find(Families, Widest) - Families.begin()),
      Registers.getSubRegIndex(Widest, Reg));

  if (!Code.model().hasExtraProcessorInfo())
    return;
  const MCExtraProcessorInfo &Info = Code.model().getExtraProcessorInfo();
  for (auto [Number, Cost] :
       enumerate(ArrayRef(Info.RegisterCostTable, Info.NumRegisterCostEntries)))
    for (MCPhysReg Wider : Registers.superregs_inclusive(Reg))
      if (Registers.getRegClass(Cost.RegisterClassID).contains(Wider))
        put(1 + Number, Registers.getSubRegIndex(Widest, Wider));
  put(0);
}

void KeyWriter::putInstruction(const Instruction &Inst) {
  const InstrDesc &Desc = Inst.getDesc();
  put(Desc.MaxLatency, Desc.NumMicroOps, Desc.UsedBuffers,
      Desc.UsedProcResUnits, Desc.UsedProcResGroups, Desc.MustIssueImmediately,
      Desc.HasPartiallyOverlappingGroups, Desc.Resources.size());
  for (const auto &[Mask, Usage] : Desc.Resources)
    put(Mask, Usage.CS.begin(), Usage.CS.end(), Usage.isReserved(),
        Usage.NumUnits);
  put(Inst.isOptimizableMove(), Inst.isALoadBarrier(), Inst.isAStoreBarrier(),
      Inst.getMayLoad(), Inst.getMayStore(), Inst.getHasSideEffects(),
      Inst.getBeginGroup(), Inst.getEndGroup(), Inst.getRetireOOO(),
      Inst.getDefs().size(), Inst.getUses().size());
  for (const WriteState &Write : Inst.getDefs()) {
    putRegister(Write.getRegisterID());
    put(Write.getLatency(), Write.getWriteResourceID(),
        Write.clearsSuperRegisters(), Write.isWriteZero());
  }
  for (const ReadState &Read : Inst.getUses()) {
    putRegister(Read.getRegisterID());
    for (const MCReadAdvanceEntry &Advance :
         Code.Subtarget->getReadAdvanceEntries(Code.classOf(Inst)))
      if (Advance.UseIdx == Read.getDescriptor().UseIndex)
        put(1 + Advance.WriteResourceID, Advance.Cycles);
    put(0, Read.isIndependentFromDef());
  }
}

static size_t estimateBytes(const Simulation &Result) {
  size_t Bytes = 2 * sizeof(Simulation);
  if (Result.Pressure)
    Bytes += Result.Pressure->Cycles.size() * sizeof(double);
  if (Result.Chart)
    Bytes += Result.Chart->Rows.size() * sizeof(Timeline::Row) +
             Result.Chart->Waits.size() * sizeof(WaitTimes);
  return Bytes;
}

Expected<Simulation>
SimulationCache::simulate(const Block &Code, const PipelineSettings &Settings,
                          const SimulationRequest &Request) {
  // A critical sequence names registers, and an in-order target's own hazards
  // may depend on anything.
  if (!Settings.FastForward || Request.Bottlenecks ||
      !Code.model().isOutOfOrder() || Code.size() > MaxBlockSize)
    return mca::simulate(Code, Settings, Request);

  KeyWriter Writer(Code, Settings, Request);
  std::unique_lock<std::mutex> Lock(Mutex);
  if (auto Entry = Known.find(Writer.Key); Entry != Known.end())
    return Entry->second;
  Lock.unlock();
  Expected<Simulation> Result = mca::simulate(Code, Settings, Request);
  if (!Result)
    return Result;
  size_t Needed = Writer.Key.size() + estimateBytes(*Result);
  Lock.lock();
  if (Bytes + Needed <= MaxBytes &&
      Known.try_emplace(Writer.Key, *Result).second)
    Bytes += Needed;
  return Result;
}

} // namespace llvm::mca
