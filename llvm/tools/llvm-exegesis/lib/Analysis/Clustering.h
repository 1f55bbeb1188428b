//===- Clustering.h - Groups points that measure alike --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The order of clusters, and of the points in them, is part of the CSV format.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_CLUSTERING_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_CLUSTERING_H

#include "Analysis/Points.h"

namespace llvm::exegesis {

struct Cluster {
  /// Indices into the points that were clustered.
  std::vector<unsigned> Points;
  /// Set if these are one opcode's benchmarks, and they disagree.
  bool Unstable = false;
};

/// DBSCAN. Points with fewer than \p MinPoints within \p Epsilon, themselves
/// included, and not that near to a point with as many, are in no cluster.
/// Clusters come in the order of their first such core point, and list their
/// points breadth first from it, neighbors by index. The last \p NumBystanders
/// points count as neighbors, but join no cluster.
std::vector<Cluster> clusterByDensity(ArrayRef<ArrayRef<double>> Coordinates,
                                      size_t NumBystanders, double Epsilon,
                                      unsigned MinPoints);

/// The same for the measured points of \p Set. Failed and filtered points that
/// have values are the bystanders.
std::vector<Cluster> clusterByDensity(const PointSet &Set, double Epsilon,
                                      unsigned MinPoints);

/// Finds each opcode and config whose points lie in several clusters, and moves
/// them to a new, unstable one. These follow the others, by opcode number and
/// then config. Clusters that become empty stay, so that no id changes.
void stabilize(std::vector<Cluster> &Clusters, ArrayRef<Point> Points);

/// A cluster for each opcode and scheduling class, with its failed and filtered
/// points. It is unstable if a measured point is over half of \p Epsilon from
/// their centroid.
std::vector<Cluster> clusterByOpcode(const PointSet &Set, double Epsilon);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_CLUSTERING_H
