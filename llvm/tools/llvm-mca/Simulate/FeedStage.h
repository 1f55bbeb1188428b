//===- FeedStage.h - The pipeline's source of instructions ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef SIMULATE_FEEDSTAGE_H
#define SIMULATE_FEEDSTAGE_H

#include "Model/Block.h"
#include "llvm/MCA/Stages/Stage.h"
#include "llvm/Support/Allocator.h"

namespace llvm::mca {

/// Stands in for the library's EntryStage. It can be shortened while running,
/// shows which instructions are in flight, and reuses the retired ones.
class FeedStage final : public Stage {
public:
  /// One execution of an instruction.
  struct Instance {
    Instruction Inst;
    unsigned Position;
    unsigned Index = 0;
    Instance *NextFree = nullptr;
  };

  FeedStage(const Block &Code, unsigned Iterations);

  /// Instructions are numbered from zero, and [oldest(), fetched()) are in
  /// flight. The newest is the one that waits to enter the next stage.
  unsigned oldest() const { return Oldest; }
  unsigned fetched() const { return Fetched; }
  unsigned total() const { return Total; }
  /// The cycles simulated so far, not counting any that were skipped.
  uint64_t cycle() const { return Cycle; }
  /// How many have finished. That is oldest(), unless the library's in-order
  /// stage has lost one: it never retires an instruction that completes while
  /// another is still being issued.
  unsigned finished() const { return Finished; }
  /// Once the run is over.
  bool wasLost(unsigned Index) const {
    return Index >= Oldest && !at(Index).Inst.isRetired();
  }
  /// The ticks for which fetch is still busy; negative if it has run ahead.
  int fetchDebt() const { return FetchDebt; }
  bool isExhausted() const { return !Current; }
  const Instance &at(unsigned Index) const {
    return *Window[Index & (Window.size() - 1)];
  }

  /// The instance that holds an operand's ReadState or WriteState.
  const Instance &owner(const void *Operand) const {
    return *Owners.find(Operand)->second;
  }

  /// Ends the run \p Count instructions earlier.
  void drop(unsigned Count) { Total -= Count; }

  bool hasWorkToComplete() const override { return Current || Fetched < Total; }
  bool isAvailable(const InstRef &) const override {
    return Current &&
           (FetchDebt < Block::TicksPerCycle || !startsIteration()) &&
           checkNextStage(Current);
  }
  Error execute(InstRef &) override;
  Error cycleEnd() override;

private:
  Instance &instantiate(unsigned Position);
  void fetch();
  bool startsIteration() const { return at(Fetched - 1).Position == 0; }

  const Block &Code;
  unsigned Total;
  unsigned Fetched = 0;
  unsigned Oldest = 0;
  unsigned Finished = 0;
  unsigned NextPosition = 0;
  unsigned IdleCycles = 0;
  uint64_t Cycle = 0;
  int FetchDebt = 0;
  InstRef Current;
  /// A ring whose size is a power of two.
  std::vector<Instance *> Window;
  /// The newest retired instances, which stages may still point to.
  std::array<Instance *, 2> Lingering = {};
  std::vector<Instance *> FreeByPosition;
  SpecificBumpPtrAllocator<Instance> Storage;
  DenseMap<const void *, const Instance *> Owners;
};

} // namespace llvm::mca

#endif // SIMULATE_FEEDSTAGE_H
