//===- Clustering.cpp - Groups points that measure alike ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analysis/Clustering.h"
#include "Analysis/NeighborIndex.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;
using namespace llvm::exegesis;

/// Claims the cluster of \p Seed, which is a core point.
static Cluster growCluster(NeighborIndex &Index, unsigned Seed,
                           unsigned MinPoints) {
  // The points found so far are also the queue of those to expand.
  std::vector<unsigned> Members = {Seed};
  std::vector<unsigned> Found;
  Index.claim(Seed);
  for (size_t Next = 0; Next != Members.size(); ++Next) {
    Found.clear();
    Index.findUnclaimed(Members[Next], Found);
    if (Found.empty() || !Index.hasNeighbors(Members[Next], MinPoints))
      continue;
    sort(Found);
    for (unsigned Point : Found)
      Index.claim(Point);
    append_range(Members, Found);
  }
  return {std::move(Members)};
}

std::vector<Cluster>
exegesis::clusterByDensity(ArrayRef<ArrayRef<double>> Coordinates,
                           size_t NumBystanders, double Epsilon,
                           unsigned MinPoints) {
  NeighborIndex Index(Coordinates, Epsilon);
  for (unsigned Point :
       seq(Coordinates.size() - NumBystanders, Coordinates.size()))
    Index.claim(Point);
  std::vector<Cluster> Clusters;
  for (unsigned Point : seq<unsigned>(Coordinates.size()))
    if (!Index.isClaimed(Point) && Index.hasNeighbors(Point, MinPoints))
      Clusters.push_back(growCluster(Index, Point, MinPoints));
  return Clusters;
}

/// Records without measurements, as dummy counters give, are listed in the CSV
/// only if there are no others.
static bool isClustered(const Point &P, const PointSet &Set) {
  return P.isMeasured() || (P.State == PointState::Empty && Set.Axes.empty());
}

std::vector<Cluster> exegesis::clusterByDensity(const PointSet &Set,
                                                double Epsilon,
                                                unsigned MinPoints) {
  std::vector<unsigned> Placed;
  std::vector<ArrayRef<double>> Coordinates, Bystanders;
  for (auto [Index, P] : enumerate(Set.Points)) {
    if (isClustered(P, Set)) {
      Placed.push_back(Index);
      Coordinates.push_back(P.Coordinates);
    } else if (!P.Coordinates.empty()) {
      Bystanders.push_back(P.Coordinates);
    }
  }

  std::vector<Cluster> Clusters;
  if (Set.Axes.empty()) {
    // A point without values has no neighbors.
    if (MinPoints <= 1)
      for (unsigned Index : Placed)
        Clusters.push_back({{Index}});
    return Clusters;
  }
  append_range(Coordinates, Bystanders);
  Clusters =
      clusterByDensity(Coordinates, Bystanders.size(), Epsilon, MinPoints);
  for (Cluster &C : Clusters)
    for (unsigned &Member : C.Points)
      Member = Placed[Member];
  return Clusters;
}

void exegesis::stabilize(std::vector<Cluster> &Clusters,
                         ArrayRef<Point> Points) {
  using Key = std::pair<unsigned, StringRef>;
  auto KeyOf = [&](unsigned Index) {
    const Point &P = Points[Index];
    return Key(P.instruction().getOpcode(), P.Record->Config);
  };

  DenseMap<Key, const Cluster *> FirstCluster;
  std::vector<Key> UnstableKeys;
  DenseMap<Key, Cluster> Unstable;
  for (const Cluster &C : Clusters) {
    for (unsigned Index : C.Points) {
      Key K = KeyOf(Index);
      if (FirstCluster.try_emplace(K, &C).first->second != &C &&
          Unstable.try_emplace(K, Cluster{{}, /*Unstable=*/true}).second)
        UnstableKeys.push_back(K);
    }
  }

  for (Cluster &C : Clusters) {
    for (unsigned Index : std::exchange(C.Points, {})) {
      auto Moved = Unstable.find(KeyOf(Index));
      (Moved == Unstable.end() ? C : Moved->second).Points.push_back(Index);
    }
  }
  sort(UnstableKeys);
  for (const Key &K : UnstableKeys)
    Clusters.push_back(std::move(Unstable[K]));
}

static bool isSpreadOut(const Cluster &C, const PointSet &Set, double Radius) {
  std::vector<ArrayRef<double>> Measured;
  for (unsigned Index : C.Points)
    if (Set.Points[Index].isMeasured())
      Measured.push_back(Set.Points[Index].Coordinates);
  if (Measured.size() < 2)
    return false;

  std::vector<double> Centroid(Set.Axes.size());
  for (auto [Axis, Mean] : enumerate(Centroid)) {
    for (ArrayRef<double> Coordinates : Measured)
      Mean += Coordinates[Axis];
    Mean /= Measured.size();
  }
  return any_of(Measured, [&](ArrayRef<double> Coordinates) {
    return squaredDistance(Coordinates, Centroid) > Radius * Radius;
  });
}

std::vector<Cluster> exegesis::clusterByOpcode(const PointSet &Set,
                                               double Epsilon) {
  if (none_of(Set.Points, [&](const Point &P) { return isClustered(P, Set); }))
    return {};

  MapVector<std::pair<unsigned, unsigned>, Cluster> ByOpcodeAndClass;
  for (auto [Index, P] : enumerate(Set.Points))
    ByOpcodeAndClass[{P.instruction().getOpcode(), P.SchedClass}]
        .Points.push_back(Index);
  auto Entries = ByOpcodeAndClass.takeVector();
  stable_sort(Entries, [](const auto &A, const auto &B) {
    return A.first.first < B.first.first;
  });

  std::vector<Cluster> Clusters;
  for (Cluster &C : make_second_range(Entries)) {
    C.Unstable = isSpreadOut(C, Set, Epsilon / 2);
    Clusters.push_back(std::move(C));
  }
  return Clusters;
}
