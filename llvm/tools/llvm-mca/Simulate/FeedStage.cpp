//===- FeedStage.cpp - The pipeline's source of instructions --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulate/FeedStage.h"

namespace llvm::mca {

/// Longer than any latency that a model or an annotation can give.
static constexpr unsigned MaxIdleCycles = 1 << 20;

/// A queue before dispatch evens out short stalls.
static constexpr int MaxFetchLead = 2 * Block::TicksPerCycle;

FeedStage::FeedStage(const Block &Code, unsigned Iterations)
    : Code(Code), Total(Code.size() * Iterations), Window(256),
      FreeByPosition(Code.size()) {
  fetch();
}

FeedStage::Instance &FeedStage::instantiate(unsigned Position) {
  const Instruction &Original = *Code.Instructions[Position];
  Instance *Reused = FreeByPosition[Position];
  if (!Reused) {
    auto *New = new (Storage.Allocate()) Instance{Original, Position};
    for (const ReadState &Read : New->Inst.getUses())
      Owners[&Read] = New;
    for (const WriteState &Write : New->Inst.getDefs())
      Owners[&Write] = New;
    return *New;
  }

  FreeByPosition[Position] = Reused->NextFree;
  Instruction &Inst = Reused->Inst;
  Inst.reset();
  copy(Original.getDefs(), Inst.getDefs().begin());
  copy(Original.getUses(), Inst.getUses().begin());
  if (Original.isOptimizableMove())
    Inst.setOptimizableMove();
  Inst.setUsedBuffers(Original.getUsedBuffers());
  // reset() leaves these, and the register dependency has no setter.
  Inst.setCriticalMemDep({});
  const_cast<CriticalDependency &>(Inst.getCriticalRegDep()) = {};
  return *Reused;
}

void FeedStage::fetch() {
  Current.invalidate();
  if (Fetched == Total)
    return;
  if (Fetched - Oldest == Window.size()) {
    // In two copies of the ring, every index still finds its instance.
    size_t Size = Window.size();
    Window.resize(2 * Size);
    std::copy_n(Window.begin(), Size, Window.begin() + Size);
  }
  Instance &Next = instantiate(NextPosition);
  if (++NextPosition == Code.size())
    NextPosition = 0;
  Next.Index = Fetched++;
  Window[Next.Index & (Window.size() - 1)] = &Next;
  Current = InstRef(Next.Index, &Next.Inst);
}

Error FeedStage::execute(InstRef &) {
  if (startsIteration())
    FetchDebt += Code.FetchTicks;
  if (Error E = moveToTheNextStage(Current))
    return E;
  fetch();
  return Error::success();
}

Error FeedStage::cycleEnd() {
  ++Cycle;
  if (Code.FetchTicks)
    FetchDebt = std::max(FetchDebt - Block::TicksPerCycle, -MaxFetchLead);
  auto HasFinished = [&](const Instruction &Inst) {
    return Inst.isRetired() ||
           (Inst.isExecuted() && !Code.model().isOutOfOrder());
  };
  for (; Finished != Fetched && HasFinished(at(Finished).Inst); ++Finished)
    IdleCycles = 0;
  for (; Oldest != Fetched && at(Oldest).Inst.isRetired(); ++Oldest) {
    if (Instance *Free = std::exchange(Lingering[Oldest % Lingering.size()],
                                       Window[Oldest & (Window.size() - 1)]))
      Free->NextFree = std::exchange(FreeByPosition[Free->Position], Free);
  }
  if (++IdleCycles > MaxIdleCycles)
    return createStringError(
        "the simulated pipeline has stopped making progress; "
        "try larger queue and register file sizes");
  return Error::success();
}

} // namespace llvm::mca
