//===- Counters.h - Everything that grows as a loop runs ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef SIMULATE_COUNTERS_H
#define SIMULATE_COUNTERS_H

#include "Report/Report.h"

namespace llvm::mca {

/// Observers keep their sums here, so that fast-forward can advance them all
/// without knowing what they mean.
class Counters {
public:
  /// Returns the index of the first of \p Count new counters.
  size_t add(size_t Count = 1) {
    Values.resize(Values.size() + Count);
    return Values.size() - Count;
  }
  uint64_t &operator[](size_t Index) { return Values[Index]; }
  std::vector<uint64_t> &values() { return Values; }

private:
  std::vector<uint64_t> Values;
};

/// Counts cycles by how many things happened in them.
class CycleHistogram {
public:
  explicit CycleHistogram(Counters &Sums) : Sums(Sums) {}

  void count(unsigned Things) { ThisCycle += Things; }

  void endCycle() {
    while (Bins.size() <= ThisCycle)
      Bins.push_back(Sums.add());
    ++Sums[Bins[ThisCycle]];
    ThisCycle = 0;
  }

  Histogram result() const {
    Histogram Result;
    for (size_t Bin : Bins)
      Result.push_back(Sums[Bin]);
    return Result;
  }

private:
  Counters &Sums;
  std::vector<size_t> Bins;
  unsigned ThisCycle = 0;
};

} // namespace llvm::mca

#endif // SIMULATE_COUNTERS_H
