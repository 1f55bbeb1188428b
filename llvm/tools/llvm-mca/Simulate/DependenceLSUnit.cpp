//===- DependenceLSUnit.cpp - Memory ordered by known dependencies --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulate/DependenceLSUnit.h"

namespace llvm::mca {

DependenceLSUnit::DependenceLSUnit(const Block &Code, const FeedStage &Feed,
                                   unsigned LoadQueueSize,
                                   unsigned StoreQueueSize)
    : LSUnitBase(Code.model(), LoadQueueSize, StoreQueueSize,
                 /*AssumeNoAlias=*/true),
      Code(Code), Feed(Feed) {}

LSUnitBase::Status DependenceLSUnit::isAvailable(const InstRef &IR) const {
  if (IR.getInstruction()->getMayLoad() && isLQFull())
    return LSU_LQUEUE_FULL;
  if (IR.getInstruction()->getMayStore() && isSQFull())
    return LSU_SQUEUE_FULL;
  return LSU_AVAILABLE;
}

unsigned DependenceLSUnit::dispatch(const InstRef &IR) {
  if (IR.getInstruction()->getMayLoad())
    acquireLQSlot();
  if (IR.getInstruction()->getMayStore())
    acquireSQSlot();
  return IR.getSourceIndex();
}

void DependenceLSUnit::onInstructionRetired(const InstRef &IR) {
  if (IR.getInstruction()->getMayLoad())
    releaseLQSlot();
  if (IR.getInstruction()->getMayStore())
    releaseSQSlot();
}

DependenceLSUnit::Progress DependenceLSUnit::progress(const InstRef &IR) const {
  unsigned Index = IR.getSourceIndex();
  Progress Slowest = Executed;
  for (unsigned Distance : Code.Memory[Feed.at(Index).Position]) {
    if (Distance > Index - Feed.oldest())
      continue;
    const Instruction &Producer = Feed.at(Index - Distance).Inst;
    if (!Producer.isExecuted() && !Producer.isRetired())
      Slowest =
          std::min(Slowest, Producer.isExecuting() ? Executing : NotIssued);
  }
  return Slowest;
}

const CriticalDependency
DependenceLSUnit::getCriticalPredecessor(unsigned Token) {
  for (unsigned Distance : Code.Memory[Feed.at(Token).Position])
    if (Distance <= Token - Feed.oldest())
      return {Token - Distance, 0,
              std::max(1u, Feed.at(Token - Distance).Inst.getLatency())};
  return {};
}

} // namespace llvm::mca
