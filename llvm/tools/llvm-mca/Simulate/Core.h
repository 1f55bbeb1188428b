//===- Core.h - One simulated CPU core ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef SIMULATE_CORE_H
#define SIMULATE_CORE_H

#include "Simulate/FeedStage.h"
#include "Simulate/Simulate.h"
#include "llvm/MCA/Pipeline.h"

namespace llvm::mca {

class CustomBehaviour;
class DispatchStage;
class InOrderIssueStage;
class LSUnit;
class LSUnitBase;
class MicroOpQueueStage;
class RegisterFile;
class Scheduler;
struct RetireControlUnit;
struct SourceMgr;

/// The library's units and stages, wired as its own Context wires them, but
/// within reach. Parts that this CPU lacks are null.
struct Core {
  Core(const Block &Code, const PipelineSettings &Settings, unsigned Iterations,
       bool PressureEvents);
  ~Core();

  const Block &Code;
  const bool PressureEvents;
  /// Pressure events name single units, so with those there are no pools.
  const SmallVector<uint64_t, 8> Pools;

  std::unique_ptr<RegisterFile> Registers;
  std::unique_ptr<LSUnitBase> Memory;
  std::unique_ptr<RetireControlUnit> ReorderBuffer;
  std::unique_ptr<Scheduler> Queues;
  std::unique_ptr<SourceMgr> BehaviourSource;
  std::unique_ptr<CustomBehaviour> Behaviour;
  Pipeline Stages;

  FeedStage *Feed = nullptr;
  MicroOpQueueStage *MicroOpQueue = nullptr;
  DispatchStage *Dispatch = nullptr;
  InOrderIssueStage *InOrderIssue = nullptr;
  /// The stage that reports issued instructions, on either kind of CPU.
  Stage *Issue = nullptr;
  /// Memory, if it is LLVM's own unit.
  LSUnit *MemoryGroups = nullptr;

  template <typename StageT, typename... ArgsT>
  StageT *append(ArgsT &&...Args) {
    auto New = std::make_unique<StageT>(std::forward<ArgsT>(Args)...);
    StageT *Result = New.get();
    Stages.appendStage(std::move(New));
    return Result;
  }

private:
  void appendOutOfOrderStages(const PipelineSettings &Settings);
  void appendInOrderStages(const PipelineSettings &Settings);
};

} // namespace llvm::mca

#endif // SIMULATE_CORE_H
