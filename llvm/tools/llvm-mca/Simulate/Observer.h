//===- Observer.h - Turning pipeline events into results ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef SIMULATE_OBSERVER_H
#define SIMULATE_OBSERVER_H

#include "Model/Block.h"
#include "Simulate/Counters.h"
#include "Simulate/FeedStage.h"
#include "llvm/MCA/HWEventListener.h"

namespace llvm::mca {

/// The pipeline's state as numbers. Instructions are named by their age, so
/// that the same moment of two iterations gives the same numbers.
using StateWords = std::vector<uint32_t>;

/// A stretch of a run that repeats.
struct Period {
  unsigned Instructions;
  uint64_t Cycles;
  /// How much each counter grows.
  std::vector<uint64_t> Growth;
};

/// Whatever an observer remembers is a sum in Counters, a maximum, part of the
/// state that it appends, or its own to advance in skip(). Fast-forward relies
/// on that.
class Observer : public HWEventListener {
public:
  virtual void appendState(StateWords &State) const {}
  virtual bool canSkip(const Period &) const { return true; }
  virtual void skip(const Period &, unsigned Times) {}
  /// Result.Totals is already filled.
  virtual void report(Simulation &Result) = 0;
};

struct ObserverContext {
  const Block &Code;
  const FeedStage &Feed;
  Counters &Sums;
};

std::unique_ptr<Observer> observePressure(ObserverContext Context,
                                          ArrayRef<uint64_t> Pools);
std::unique_ptr<Observer> observeDispatch(ObserverContext Context);
std::unique_ptr<Observer> observeScheduler(ObserverContext Context);
std::unique_ptr<Observer> observeRetirement(ObserverContext Context);
std::unique_ptr<Observer> observeRegisterFiles(ObserverContext Context);
std::unique_ptr<Observer> observeBottlenecks(ObserverContext Context);
/// A \p MaxCycles of zero means no limit.
std::unique_ptr<Observer> observeTimeline(ObserverContext Context,
                                          unsigned Iterations,
                                          unsigned MaxCycles);

} // namespace llvm::mca

#endif // SIMULATE_OBSERVER_H
