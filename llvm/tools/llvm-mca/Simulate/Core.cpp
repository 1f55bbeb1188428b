//===- Core.cpp - One simulated CPU core ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulate/Core.h"
#include "Simulate/DependenceLSUnit.h"
#include "Simulate/MoveAliasStage.h"
#include "Simulate/TieBreakStage.h"
#include "Simulate/UnitPool.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/MCA/Stages/DispatchStage.h"
#include "llvm/MCA/Stages/ExecuteStage.h"
#include "llvm/MCA/Stages/InOrderIssueStage.h"
#include "llvm/MCA/Stages/MicroOpQueueStage.h"
#include "llvm/MCA/Stages/RetireStage.h"

namespace llvm::mca {

namespace {

/// Each cycle, LLVM's unit visits every group to age figures that only pressure
/// events report.
struct QuietLSUnit final : LSUnit {
  using LSUnit::LSUnit;
  void cycleEvent() override {}
};

} // namespace

template <typename UnitT>
static LSUnit *createLSUnit(const MCSchedModel &Model,
                            const PipelineSettings &Settings) {
  return new UnitT(Model, Settings.LoadQueueSize, Settings.StoreQueueSize,
                   Settings.AssumeNoAlias);
}

Core::Core(const Block &Code, const PipelineSettings &Settings,
           unsigned Iterations, bool PressureEvents)
    : Code(Code), PressureEvents(PressureEvents),
      Pools(PressureEvents ? SmallVector<uint64_t, 8>() : findUnitPools(Code)) {
  const MCSchedModel &Model = Code.model();
  Feed = append<FeedStage>(Code, Iterations);
  Registers = std::make_unique<RegisterFile>(Model, Code.CPU.registers(),
                                             Settings.RegisterFileSize);
  if (Code.Memory.empty()) {
    MemoryGroups = PressureEvents ? createLSUnit<LSUnit>(Model, Settings)
                                  : createLSUnit<QuietLSUnit>(Model, Settings);
    Memory.reset(MemoryGroups);
  } else {
    Memory = std::make_unique<DependenceLSUnit>(
        Code, *Feed, Settings.LoadQueueSize, Settings.StoreQueueSize);
  }
  if (Model.isOutOfOrder())
    appendOutOfOrderStages(Settings);
  else
    appendInOrderStages(Settings);
}

Core::~Core() = default;

void Core::appendOutOfOrderStages(const PipelineSettings &Settings) {
  const perf::Machine &CPU = Code.CPU;
  ReorderBuffer = std::make_unique<RetireControlUnit>(Code.model());
  Queues = std::make_unique<Scheduler>(Code.model(), *Memory);

  if (Settings.MicroOpQueueSize)
    MicroOpQueue = append<MicroOpQueueStage>(Settings.MicroOpQueueSize,
                                             Settings.DecoderThroughput);
  auto Aliases = std::make_unique<MoveAliasStage>(Code, *Registers);
  MoveAliasStage *NeededAliases = Aliases->isNeeded() ? Aliases.get() : nullptr;
  if (NeededAliases)
    Stages.appendStage(std::move(Aliases));
  if (PressureEvents && TieBreakStage::isNeeded(Code))
    append<TieBreakStage>(Code, *Registers);
  Dispatch = append<DispatchStage>(*Code.Subtarget, CPU.registers(),
                                   Settings.dispatchWidth(Code), *ReorderBuffer,
                                   *Registers);
  Issue = append<ExecuteStage>(*Queues, PressureEvents);
  Stage *Retire = append<RetireStage>(*ReorderBuffer, *Registers, *Memory);
  if (NeededAliases) {
    Issue->addListener(NeededAliases);
    Retire->addListener(NeededAliases);
  }
}

void Core::appendInOrderStages(const PipelineSettings &Settings) {
  const perf::Machine &CPU = Code.CPU;
  BehaviourSource = std::make_unique<CircularSourceMgr>(Code.Instructions, 1);
  if (Settings.CustomBehaviour)
    Behaviour.reset(CPU.target().createCustomBehaviour(
        CPU.subtarget(), *BehaviourSource, CPU.instrInfo()));
  if (!Behaviour)
    Behaviour = std::make_unique<CustomBehaviour>(
        CPU.subtarget(), *BehaviourSource, CPU.instrInfo());
  Issue = InOrderIssue = append<InOrderIssueStage>(*Code.Subtarget, *Registers,
                                                   *Behaviour, *Memory);
}

} // namespace llvm::mca
