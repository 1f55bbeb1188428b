//===- CoreState.h - Writing down the pipeline's state --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef SIMULATE_CORESTATE_H
#define SIMULATE_CORESTATE_H

#include "Simulate/Core.h"
#include "Simulate/Observer.h"

namespace llvm::mca {

class ResourceManager;

/// Writes all that decides a core's future events. Two cycles that start with
/// the same words are followed by the same events, while instructions last.
class CoreStateWriter {
public:
  explicit CoreStateWriter(const Core &Subject);

  /// Must be called between two cycles.
  void append(StateWords &State);

private:
  void findRegistersInUse();
  void findSelectedResources();

  void put(uint32_t Word) { Out->push_back(Word); }
  void putMask(uint64_t Mask);
  void putAge(unsigned Index) { put(Feed.fetched() - Index); }
  void putAge(const InstRef &IR);
  void putCritical(const CriticalDependency &Dependency);
  void putWrite(const WriteState &Write);
  void putRead(const ReadState &Read);
  void putInstruction(const Instruction &Inst);
  void putRegisters();
  void putResources();
  void putMemoryGroups();
  void putScheduler();
  void putStages();

  const Core &Subject;
  const FeedStage &Feed;
  const ResourceManager &Resources;
  StateWords *Out = nullptr;
  /// The only registers whose mappings the block can look up.
  SmallVector<MCPhysReg, 64> RegistersInUse;
  /// For how many cycles a finished write can still delay a reader.
  unsigned WriteBackHorizon = 0;
  /// Resources from which the block picks a unit, pools apart. The others'
  /// round-robin state moves on too, but nothing consults it.
  uint64_t SelectedResources = 0;
  /// The members of the groups that are pools.
  uint64_t PooledUnits = 0;
  bool BlameDependsOnOrder = false;
};

} // namespace llvm::mca

#endif // SIMULATE_CORESTATE_H
