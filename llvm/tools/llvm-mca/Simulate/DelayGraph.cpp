//===- DelayGraph.cpp - Who delayed whom, and the costliest path ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulate/DelayGraph.h"
#include "llvm/ADT/STLExtras.h"

namespace llvm::mca {

void DelayGraph::addEdge(Edge New, uint64_t Cost) {
  EdgeList &Edges = Outgoing[New.From];
  Edge *Same = find_if(
      Edges, [&](const Edge &E) { return E.To == New.To && E.Key == New.Key; });
  if (Same == Edges.end()) {
    New.Counts = Sums.add(2);
    Same = &Edges.emplace_back(New);
  }
  Sums[Same->Counts] += Cost;
  ++Sums[Same->Counts + 1];
}

void DelayGraph::addDelay(unsigned From, unsigned To,
                          BottleneckAnalysis::Cause Kind, uint64_t Key,
                          uint64_t Cost) {
  if (From < To)
    return addEdge({From + BlockSize, To + BlockSize, Kind, Key, 0}, Cost);
  addEdge({From, To + BlockSize, Kind, Key, 0}, Cost);
  addEdge({From + BlockSize, To + 2 * BlockSize, Kind, Key, 0}, Cost);
}

void DelayGraph::dropRareEdges(EdgeList &Edges, unsigned Iterations) const {
  // The edge that fills a gap goes untested, as in stock, whose paths we match.
  for (size_t I = 0; I < Edges.size(); ++I)
    if (double(frequency(Edges[I])) / Iterations <= 0.10) {
      Edges[I] = Edges.back();
      Edges.pop_back();
    }
}

std::vector<BottleneckAnalysis::Edge>
DelayGraph::findCriticalSequence(unsigned Iterations) const {
  struct Node {
    unsigned Unvisited = 0;
    uint64_t Total = 0;
    const Edge *Best = nullptr;
  };
  std::vector<EdgeList> Frequent = Outgoing;
  std::vector<Node> Nodes(Frequent.size());
  for (EdgeList &Edges : Frequent) {
    dropRareEdges(Edges, Iterations);
    for (const Edge &E : Edges)
      ++Nodes[E.To].Unvisited;
  }

  std::vector<unsigned> Queue;
  for (auto [Number, N] : enumerate(Nodes))
    if (!N.Unvisited)
      Queue.push_back(Number);
  for (size_t Head = 0; Head < Queue.size(); ++Head)
    for (const Edge &E : Frequent[Queue[Head]]) {
      Node &Target = Nodes[E.To];
      if (uint64_t Total = Nodes[E.From].Total + cost(E);
          Total > Target.Total) {
        Target.Total = Total;
        Target.Best = &E;
      }
      if (!--Target.Unvisited)
        Queue.push_back(E.To);
    }

  std::vector<BottleneckAnalysis::Edge> Path;
  const Node &Last = *max_element(
      Nodes, [](const Node &A, const Node &B) { return A.Total < B.Total; });
  for (const Edge *E = Last.Best; E; E = Nodes[E->From].Best)
    Path.push_back({E->From, E->To, E->Kind, E->Key, "",
                    unsigned(frequency(*E) * 100 / Iterations)});
  std::reverse(Path.begin(), Path.end());
  return Path;
}

} // namespace llvm::mca
