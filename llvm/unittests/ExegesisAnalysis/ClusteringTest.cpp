//===- ClusteringTest.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analysis/Clustering.h"
#include "Analysis/NeighborIndex.h"
#include "gtest/gtest.h"
#include <random>
#include <set>

using namespace llvm;
using namespace llvm::exegesis;

namespace {

using Cloud = std::vector<std::vector<double>>;
using Partition = std::vector<std::vector<unsigned>>;

Partition cluster(const Cloud &Points, size_t NumBystanders, double Epsilon,
                  unsigned MinPoints) {
  std::vector<ArrayRef<double>> Coordinates(Points.begin(), Points.end());
  Partition Result;
  for (Cluster &C :
       clusterByDensity(Coordinates, NumBystanders, Epsilon, MinPoints))
    Result.push_back(std::move(C.Points));
  return Result;
}

/// The definition, with no index.
Partition clusterSlowly(const Cloud &Points, size_t NumBystanders,
                        double Epsilon, unsigned MinPoints) {
  Partition Neighbors(Points.size());
  for (unsigned A : seq(Points.size()))
    for (unsigned B : seq(Points.size()))
      if (squaredDistance(Points[A], Points[B]) <= Epsilon * Epsilon)
        Neighbors[A].push_back(B);

  Partition Result;
  std::vector<bool> Taken(Points.size() - NumBystanders);
  Taken.resize(Points.size(), true);
  for (unsigned Seed : seq(Points.size())) {
    if (Taken[Seed] || Neighbors[Seed].size() < MinPoints)
      continue;
    std::vector<unsigned> &Members = Result.emplace_back(1, Seed);
    Taken[Seed] = true;
    for (size_t Next = 0; Next != Members.size(); ++Next) {
      if (Neighbors[Members[Next]].size() < MinPoints)
        continue;
      for (unsigned Neighbor : Neighbors[Members[Next]]) {
        if (!Taken[Neighbor])
          Members.push_back(Neighbor);
        Taken[Neighbor] = true;
      }
    }
  }
  return Result;
}

TEST(Clustering, BorderPointsJoinButDoNotExtend) {
  // 0 is noise until the cluster of 1 reaches it. 4 is as far as it grows.
  EXPECT_EQ(cluster({{0}, {1}, {2}, {2}, {3}, {4}, {5}}, 0, 1, 4),
            Partition({{1, 0, 2, 3, 4, 5}}));
}

TEST(Clustering, AgreesWithTheDefinition) {
  size_t NumClusters = 0;
  for (unsigned Seed : seq(300)) {
    std::mt19937 Random(Seed);
    unsigned Dimensions = 1 + Random() % 10;
    // A coarse grid makes points coincide, and lie exactly an epsilon apart.
    unsigned Steps =
        2 + Random() % (400 / (Dimensions * Dimensions * Dimensions) + 2);
    Cloud Points(Random() % 300, std::vector<double>(Dimensions));
    for (std::vector<double> &P : Points)
      for (double &X : P)
        X = Random() % Steps * 0.1;
    size_t NumBystanders = Points.size() * (Random() % 3) / 8;
    double Epsilon = Random() % 4 * 0.1;
    unsigned MinPoints = Random() % 8;

    Partition Found = cluster(Points, NumBystanders, Epsilon, MinPoints);
    ASSERT_EQ(Found, clusterSlowly(Points, NumBystanders, Epsilon, MinPoints))
        << "seed " << Seed;
    NumClusters += Found.size();
  }
  EXPECT_GT(NumClusters, 1000u);
}

TEST(Clustering, ManyPointsCoincide) {
  Cloud Points;
  for (unsigned Index : seq(100000))
    Points.emplace_back(10, Index % 2);
  Partition Found = cluster(Points, 0, 0.1, 50000);
  ASSERT_EQ(Found.size(), 2u);
  EXPECT_EQ(Found[0].size(), 50000u);
  EXPECT_TRUE(is_sorted(Found[1]));
  EXPECT_TRUE(cluster(Points, 0, 0.1, 50001).empty());
}

TEST(Stabilization, LeavesEachOpcodeAndConfigInOneCluster) {
  for (unsigned Seed : seq(100)) {
    std::mt19937 Random(Seed);
    std::vector<StoredBenchmark> Records(40);
    std::vector<Point> Points;
    std::vector<Cluster> Clusters(1 + Random() % 4);
    std::map<std::pair<unsigned, std::string>, std::set<size_t>> Homes;
    auto KeyOf = [&](unsigned Index) {
      return std::pair(Points[Index].instruction().getOpcode(),
                       Records[Index].Config);
    };
    for (auto [Index, Record] : enumerate(Records)) {
      Record.Instructions.emplace_back().setOpcode(Random() % 12);
      Record.Config = Random() % 2 ? "a" : "b";
      Points.push_back({&Record, 0, PointState::Measured});
      size_t Home = Random() % Clusters.size();
      Clusters[Home].Points.push_back(Index);
      Homes[KeyOf(Index)].insert(Home);
    }

    std::map<std::pair<unsigned, std::string>, size_t> Wanted;
    size_t NumOld = Clusters.size(), NumAll = NumOld;
    for (const auto &[Key, Old] : Homes)
      Wanted[Key] = Old.size() == 1 ? *Old.begin() : NumAll++;

    stabilize(Clusters, Points);
    ASSERT_EQ(Clusters.size(), NumAll);
    std::multiset<unsigned> Seen;
    for (auto [Id, C] : enumerate(Clusters)) {
      EXPECT_EQ(C.Unstable, Id >= NumOld);
      for (unsigned Index : C.Points) {
        EXPECT_EQ(Wanted[KeyOf(Index)], Id);
        Seen.insert(Index);
      }
    }
    EXPECT_TRUE(equal(Seen, seq<unsigned>(Points.size())));
  }
}

} // namespace
