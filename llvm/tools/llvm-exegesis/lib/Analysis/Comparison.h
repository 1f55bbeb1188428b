//===- Comparison.h - Measurements against the model ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_COMPARISON_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_COMPARISON_H

#include "Analysis/ClassModel.h"
#include "Analysis/Clustering.h"

namespace llvm::exegesis {

/// One key's values over some points.
struct Spread {
  double Mean, Min, Max;

  double width() const { return Max - Min; }
};

/// A spread for each key. \p Members index measured points, and are not empty.
std::vector<Spread> computeSpreads(const PointSet &Set,
                                   ArrayRef<unsigned> Members);

struct KeyComparison {
  Spread Measured;
  /// Nothing if the model lacks the class or the key.
  std::optional<double> Predicted;
  /// Set on the keys to blame for a mismatch.
  bool Wrong = false;

  std::optional<double> difference() const {
    return Predicted ? std::optional(Measured.Mean - *Predicted) : std::nullopt;
  }
};

/// The measured points that share a class and a cluster, or one noise point.
struct Group {
  /// An index into the mode's clusters; nothing for noise.
  std::optional<unsigned> Cluster;
  std::vector<unsigned> Points;
  /// One for each key.
  std::vector<KeyComparison> Keys;
  /// From the mean to the model, over the keys that the model has.
  double Distance = 0;
  /// The key that is furthest from the model.
  unsigned WorstKey = 0;
  /// Set if every key has a prediction and Distance is within the epsilon.
  bool Matches = false;
};

struct ClassComparison {
  unsigned SchedClass;
  /// Not unique: TableGen gives several classes the name of their write.
  std::string Name;
  std::optional<ClassModel> Model;
  /// Worst first. Never empty.
  std::vector<Group> Groups;

  const Group &worst() const { return Groups.front(); }
  bool matches() const { return worst().Matches; }
};

/// Both lists are worst first.
struct Comparison {
  /// Of the stable clusters and the noise.
  std::vector<ClassComparison> Stable;
  std::vector<ClassComparison> Unstable;
  /// Keys that mean nothing in this model, and so make every group mismatch.
  std::vector<StringRef> UnknownKeys;
};

/// Puts each measured point of \p Set in one group, and judges the groups.
Comparison compareWithModel(const perf::Machine &M, const PointSet &Set,
                            ArrayRef<Cluster> Clusters, double Epsilon);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_COMPARISON_H
