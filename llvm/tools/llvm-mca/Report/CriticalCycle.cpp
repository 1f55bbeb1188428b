//===- CriticalCycle.cpp - The slowest loop in a dependency graph ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Howard's policy iteration. Each node picks one incoming edge, so following
// the picks backward always ends in a cycle. A node then switches to an edge
// that leads to a slower cycle, or to the same one by a longer way, until none
// can.
//
//===----------------------------------------------------------------------===//

#include "Report/CriticalCycle.h"
#include "llvm/ADT/STLExtras.h"

namespace llvm::mca {

static constexpr double Tolerance = 1e-7;
/// Far more than real graphs need; it only guards against rounding.
static constexpr unsigned MaxRounds = 200;

namespace {

struct Node {
  /// At first, a cycle of its own that takes no time.
  Dependency Pick;
  double Ratio = 0;
  double Delay = 0;
  /// The lowest node of the cycle that it leads to.
  unsigned Root = 0;
};

} // namespace

static double delayThrough(const Dependency &Edge, const Node &From) {
  return From.Delay + Edge.Cycles - From.Ratio * Edge.Iterations;
}

static std::vector<Dependency> cycleThrough(ArrayRef<Node> Nodes,
                                            unsigned Start) {
  std::vector<Dependency> Edges;
  do
    Edges.push_back(Nodes[Edges.empty() ? Start : Edges.back().From].Pick);
  while (Edges.back().From != Start);
  return Edges;
}

static void evaluate(MutableArrayRef<Node> Nodes) {
  enum State : char { Unseen, OnPath, Done };
  std::vector<State> States(Nodes.size(), Unseen);
  std::vector<unsigned> Path;
  for (unsigned Start = 0; Start < Nodes.size(); ++Start) {
    while (States[Start] != Done) {
      unsigned At = Start;
      for (Path.clear(); States[At] == Unseen; At = Nodes[At].Pick.From) {
        States[At] = OnPath;
        Path.push_back(At);
      }
      if (States[At] == Done) {
        for (unsigned Number : reverse(Path)) {
          Node &N = Nodes[Number];
          const Node &From = Nodes[N.Pick.From];
          N = {N.Pick, From.Ratio, delayThrough(N.Pick, From), From.Root};
          States[Number] = Done;
        }
        continue;
      }
      // A new cycle: settle its lowest node, and walk again to reach that.
      double Cycles = 0, Iterations = 0;
      unsigned Root = At;
      for (const Dependency &Edge : cycleThrough(Nodes, At)) {
        Cycles += Edge.Cycles;
        Iterations += Edge.Iterations;
        Root = std::min(Root, Edge.To);
      }
      for (unsigned Number : Path)
        States[Number] = Unseen;
      Nodes[Root] = {Nodes[Root].Pick, Cycles / Iterations, 0, Root};
      States[Root] = Done;
    }
  }
}

static bool improve(MutableArrayRef<Node> Nodes, ArrayRef<Dependency> Edges) {
  bool Changed = false;
  // In program order, one pass carries a gain through a whole iteration.
  for (const Dependency &Edge : Edges) {
    Node &To = Nodes[Edge.To];
    const Node &From = Nodes[Edge.From];
    double Delay = delayThrough(Edge, From);
    if (From.Ratio > To.Ratio + Tolerance ||
        (From.Ratio > To.Ratio - Tolerance && Delay > To.Delay + Tolerance)) {
      To = {Edge, From.Ratio, Delay, From.Root};
      Changed = true;
    }
  }
  return Changed;
}

CriticalCycle findCriticalCycle(unsigned NumNodes,
                                ArrayRef<Dependency> Unordered) {
  std::vector<Dependency> Edges = Unordered;
  stable_sort(Edges, [](const Dependency &A, const Dependency &B) {
    return A.To < B.To;
  });
  std::vector<Node> Nodes;
  for (unsigned Number = 0; Number < NumNodes; ++Number)
    Nodes.push_back({{Number, Number, 0, 1}, 0, 0, Number});
  for (unsigned Round = 0; Round < MaxRounds && improve(Nodes, Edges); ++Round)
    evaluate(Nodes);

  const Node &Slowest = *max_element(
      Nodes, [](const Node &A, const Node &B) { return A.Ratio < B.Ratio; });
  if (!Slowest.Ratio)
    return {};
  CriticalCycle Result{Slowest.Ratio, cycleThrough(Nodes, Slowest.Root)};
  std::reverse(Result.Edges.begin(), Result.Edges.end());
  return Result;
}

} // namespace llvm::mca
