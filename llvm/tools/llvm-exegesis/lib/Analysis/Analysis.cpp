//===- Analysis.cpp - From records to findings ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analysis/Analysis.h"

using namespace llvm;
using namespace llvm::exegesis;

size_t ModeAnalysis::countMismatchingClasses(bool OfUnstable) const {
  return count_if(classes(OfUnstable), [](const ClassComparison &Class) {
    return !Class.matches();
  });
}

static std::vector<Cluster> cluster(const PointSet &Set,
                                    const AnalysisSettings &Settings) {
  if (Settings.Method == ClusteringMethod::Naive)
    return clusterByOpcode(Set, Settings.ClusteringEpsilon);
  std::vector<Cluster> Clusters =
      clusterByDensity(Set, Settings.ClusteringEpsilon, Settings.MinPoints);
  stabilize(Clusters, Set.Points);
  return Clusters;
}

static ModeAnalysis analyzeMode(const perf::Machine &M, PointSet Set,
                                const AnalysisSettings &Settings) {
  std::vector<Cluster> Clusters = cluster(Set, Settings);
  Comparison Compared =
      compareWithModel(M, Set, Clusters, Settings.InconsistencyEpsilon);
  ModeAnalysis Mode{std::move(Set), std::move(Compared), std::move(Clusters)};
  for (auto [Index, C] : enumerate(Mode.Clusters))
    if (C.Unstable && !Mode.Keys.empty())
      Mode.Instabilities.emplace(Index, describeInstability(Mode, C));
  return Mode;
}

static void addToTally(const ModeAnalysis &Mode, Tally &Counts) {
  for (const Point &P : Mode.Points)
    if (!P.isMeasured())
      ++(P.hasError() ? Counts.Errors : Counts.Filtered);
  for (const Instability &Unstable : make_second_range(Mode.Instabilities))
    Counts.Unstable += Unstable.Points.size();
  for (const ClassComparison &Class : Mode.Stable) {
    for (const Group &G : Class.Groups) {
      (G.Matches ? Counts.Matching : Counts.Mismatching) += G.Points.size();
      Counts.Noise += !G.Cluster;
      Counts.MismatchingNoise += !G.Cluster && !G.Matches;
    }
  }
}

Expected<Analysis> exegesis::analyze(const BenchmarkSet &Benchmarks,
                                     const AnalysisSettings &Settings) {
  Analysis Result{Benchmarks, Settings};
  Result.Counts.Skipped = Benchmarks.Skipped.size();
  unsigned NumClusters = 0;
  for (BenchmarkMode Kind : AllBenchmarkModes) {
    Expected<PointSet> Set = collectPoints(Benchmarks, Kind, Settings.Filter);
    if (!Set)
      return Set.takeError();
    if (Set->Points.empty())
      continue;
    ModeAnalysis &Mode = Result.Modes.emplace_back(
        analyzeMode(*Benchmarks.Machine, std::move(*Set), Settings));
    Mode.FirstClusterId = NumClusters;
    NumClusters += Mode.Clusters.size();
    addToTally(Mode, Result.Counts);
  }
  return std::move(Result);
}
