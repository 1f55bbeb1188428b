//===- CriticalCycle.h - The slowest loop in a dependency graph -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef REPORT_CRITICALCYCLE_H
#define REPORT_CRITICALCYCLE_H

#include "llvm/ADT/ArrayRef.h"
#include <vector>

namespace llvm::mca {

struct Dependency {
  unsigned From, To;
  unsigned Cycles;
  /// How many iterations earlier From runs. Positive unless From < To.
  unsigned Iterations;
  bool ThroughMemory = false;
};

struct CriticalCycle {
  double CyclesPerIteration = 0;
  /// In order. Empty if no cycle takes any time.
  std::vector<Dependency> Edges;
};

/// The cycle with the most cycles per iteration that it spans.
CriticalCycle findCriticalCycle(unsigned NumNodes, ArrayRef<Dependency> Edges);

} // namespace llvm::mca

#endif // REPORT_CRITICALCYCLE_H
