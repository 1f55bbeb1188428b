//===- Analysis.h - From records to findings ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each mode's records become points; the points are clustered; and the points
// of each class and cluster are compared with the model. The result is plain
// data, which the views render.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_ANALYSIS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_ANALYSIS_H

#include "Analysis/Instability.h"
#include <map>

namespace llvm::exegesis {

enum class ClusteringMethod { DBSCAN, Naive };

struct AnalysisSettings {
  ClusteringMethod Method = ClusteringMethod::DBSCAN;
  unsigned MinPoints = 3;
  double ClusteringEpsilon = 0.1;
  double InconsistencyEpsilon = 0.1;
  MemoryFilter Filter = MemoryFilter::All;
};

/// Numbers of records.
struct Tally {
  /// Every record is in exactly one of these six.
  size_t Matching = 0, Mismatching = 0, Unstable = 0;
  size_t Errors = 0, Filtered = 0, Skipped = 0;
  /// Those of the matching and mismatching that are in no cluster.
  size_t Noise = 0, MismatchingNoise = 0;

  size_t compared() const { return Matching + Mismatching + Unstable; }
  size_t read() const { return compared() + Errors + Filtered + Skipped; }
};

struct ModeAnalysis : PointSet, Comparison {
  std::vector<Cluster> Clusters;
  /// The id of the first cluster: each mode continues the previous one's ids.
  unsigned FirstClusterId = 0;
  /// By the index of the unstable cluster.
  std::map<unsigned, Instability> Instabilities;

  ArrayRef<ClassComparison> classes(bool OfUnstable) const {
    return OfUnstable ? Unstable : Stable;
  }
  size_t countMismatchingClasses(bool OfUnstable) const;
};

struct Analysis {
  const BenchmarkSet &Benchmarks;
  AnalysisSettings Settings;
  /// Only the modes that have records.
  std::vector<ModeAnalysis> Modes;
  Tally Counts;

  const perf::Machine &machine() const { return *Benchmarks.Machine; }
};

/// The result refers to \p Benchmarks.
Expected<Analysis> analyze(const BenchmarkSet &Benchmarks,
                           const AnalysisSettings &Settings);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_ANALYSIS_H
