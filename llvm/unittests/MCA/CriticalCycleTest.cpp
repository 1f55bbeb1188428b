//===- CriticalCycleTest.cpp - The slowest cycle of a graph ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/CriticalCycle.h"
#include "gtest/gtest.h"
#include <random>

using namespace llvm;
using namespace llvm::mca;

/// Tries every simple path from \p At back to \p Start.
static double slowestCycle(ArrayRef<Dependency> Edges, unsigned Start,
                           unsigned At, unsigned Visited, double Cycles,
                           unsigned Iterations) {
  double Slowest = 0;
  for (const Dependency &E : Edges) {
    if (E.From == At && E.To == Start)
      Slowest =
          std::max(Slowest, (Cycles + E.Cycles) / (Iterations + E.Iterations));
    else if (E.From == At && !(Visited >> E.To & 1))
      Slowest = std::max(
          Slowest, slowestCycle(Edges, Start, E.To, Visited | 1 << E.To,
                                Cycles + E.Cycles, Iterations + E.Iterations));
  }
  return Slowest;
}

TEST(CriticalCycle, AgreesWithExhaustiveSearch) {
  std::mt19937 Random(1);
  for (unsigned Case = 0; Case < 3000; ++Case) {
    auto Below = [&](unsigned Limit) -> unsigned { return Random() % Limit; };
    unsigned Size = 1 + Below(7);
    std::vector<Dependency> Edges(Below(14));
    for (Dependency &E : Edges) {
      E = {Below(Size), Below(Size), Below(9), 0};
      E.Iterations = E.From >= E.To ? 1 + Below(3) : Below(4) / 3;
    }
    double Expected = 0;
    for (unsigned Start = 0; Start < Size; ++Start)
      Expected = std::max(Expected, slowestCycle(Edges, Start, Start, 0, 0, 0));

    CriticalCycle Found = findCriticalCycle(Size, Edges);
    ASSERT_DOUBLE_EQ(Found.CyclesPerIteration, Expected) << "case " << Case;
    for (size_t I = 0; I < Found.Edges.size(); ++I)
      ASSERT_EQ(Found.Edges[I].To,
                Found.Edges[(I + 1) % Found.Edges.size()].From);
  }
}
