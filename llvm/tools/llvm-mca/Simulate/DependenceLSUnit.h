//===- DependenceLSUnit.h - Memory ordered by known dependencies ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef SIMULATE_DEPENDENCELSUNIT_H
#define SIMULATE_DEPENDENCELSUNIT_H

#include "Simulate/FeedStage.h"
#include "llvm/MCA/HardwareUnits/LSUnit.h"

namespace llvm::mca {

/// A load/store unit in which an access waits only for its Block::Memory
/// producers. Apart from the queue sizes, it has no state of its own.
class DependenceLSUnit final : public LSUnitBase {
public:
  DependenceLSUnit(const Block &Code, const FeedStage &Feed,
                   unsigned LoadQueueSize, unsigned StoreQueueSize);

  Status isAvailable(const InstRef &IR) const override;
  unsigned dispatch(const InstRef &IR) override;
  void onInstructionRetired(const InstRef &IR) override;

  bool isReady(const InstRef &IR) const override {
    return progress(IR) == Executed;
  }
  bool isPending(const InstRef &IR) const override {
    return progress(IR) == Executing;
  }
  bool isWaiting(const InstRef &IR) const override {
    return progress(IR) == NotIssued;
  }
  bool hasDependentUsers(const InstRef &IR) const override {
    return IR.getInstruction()->getMayStore();
  }
  const CriticalDependency getCriticalPredecessor(unsigned Token) override;

  void onInstructionIssued(const InstRef &) override {}
  void onInstructionExecuted(const InstRef &) override {}
  void cycleEvent() override {}
#ifndef NDEBUG
  void dump() const override {}
#endif

private:
  enum Progress { NotIssued, Executing, Executed };
  /// How far the slowest producer has come.
  Progress progress(const InstRef &IR) const;

  const Block &Code;
  const FeedStage &Feed;
};

} // namespace llvm::mca

#endif // SIMULATE_DEPENDENCELSUNIT_H
