//===- DelayGraph.h - Who delayed whom, and the costliest path ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef SIMULATE_DELAYGRAPH_H
#define SIMULATE_DELAYGRAPH_H

#include "Simulate/Counters.h"

namespace llvm::mca {

/// The graph behind the bottleneck view. Its nodes are the instructions of
/// three consecutive iterations, so that a path can enter and leave the middle
/// one.
class DelayGraph {
public:
  DelayGraph(unsigned BlockSize, Counters &Sums)
      : BlockSize(BlockSize), Sums(Sums), Outgoing(3 * BlockSize) {}

  /// \p From and \p To are positions in the block.
  void addDelay(unsigned From, unsigned To, BottleneckAnalysis::Cause Kind,
                uint64_t Key, uint64_t Cost);

  /// The edges have no names yet.
  std::vector<BottleneckAnalysis::Edge>
  findCriticalSequence(unsigned Iterations) const;

private:
  struct Edge {
    unsigned From, To;
    BottleneckAnalysis::Cause Kind;
    uint64_t Key;
    /// The counter of its cost, followed by that of its frequency.
    size_t Counts;
  };
  using EdgeList = SmallVector<Edge, 2>;

  void addEdge(Edge New, uint64_t Cost);
  void dropRareEdges(EdgeList &Edges, unsigned Iterations) const;
  uint64_t cost(const Edge &E) const { return Sums[E.Counts]; }
  uint64_t frequency(const Edge &E) const { return Sums[E.Counts + 1]; }

  unsigned BlockSize;
  Counters &Sums;
  std::vector<EdgeList> Outgoing;
};

} // namespace llvm::mca

#endif // SIMULATE_DELAYGRAPH_H
