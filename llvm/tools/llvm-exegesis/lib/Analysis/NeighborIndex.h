//===- NeighborIndex.h - Finds the points near a point --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_NEIGHBORINDEX_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_NEIGHBORINDEX_H

#include "llvm/ADT/ArrayRef.h"
#include <cmath>
#include <vector>

namespace llvm::exegesis {

/// The square of the Euclidean distance.
double squaredDistance(ArrayRef<double> A, ArrayRef<double> B);

/// A k-d tree for DBSCAN. Ordinary range queries make that quadratic, since the
/// thousands of points of a cluster each list all the others. So this tree
/// counts without listing, and lists only the points not yet claimed.
class NeighborIndex {
public:
  /// \p Points have equal sizes, not zero. Those at most \p Radius apart are
  /// neighbors, and each is its own.
  NeighborIndex(ArrayRef<ArrayRef<double>> Points, double Radius);

  bool hasNeighbors(unsigned Point, size_t AtLeast) const;

  /// Appends the neighbors of \p Point that are unclaimed, in no fixed order.
  void findUnclaimed(unsigned Point, std::vector<unsigned> &Found) const;

  void claim(unsigned Point);
  bool isClaimed(unsigned Point) const { return Claimed[SlotOf[Point]]; }

private:
  /// Holds the slots from Begin to End. The children of node N are 2N + 1 and
  /// 2N + 2, and each holds half.
  struct Node {
    unsigned Begin = 0, End = 0;
  };
  /// One side of a bounding box. It starts out empty.
  struct Range {
    double Low = HUGE_VAL, High = -HUGE_VAL;

    Range operator|(Range Other) const {
      return {std::min(Low, Other.Low), std::max(High, Other.High)};
    }
  };

  void build(unsigned N, unsigned Begin, unsigned End,
             ArrayRef<ArrayRef<double>> Points);
  bool isLeaf(unsigned N) const { return 2 * N + 1 >= Nodes.size(); }
  ArrayRef<Range> boxOf(unsigned N, ArrayRef<Range> AllBoxes) const;
  void shrinkUnclaimedBox(unsigned N, unsigned ClaimedSlot);
  ArrayRef<double> coordinatesOf(unsigned Slot) const;
  bool isNear(unsigned Slot, ArrayRef<double> Center) const;
  bool isAllFar(ArrayRef<Range> Box, ArrayRef<double> Center) const;
  bool isAllNear(ArrayRef<Range> Box, ArrayRef<double> Center) const;
  size_t count(unsigned N, unsigned CenterSlot, size_t Enough) const;
  void collect(unsigned N, ArrayRef<double> Center,
               std::vector<unsigned> &Found) const;

  size_t Dimensions;
  double SquaredRadius;
  std::vector<Node> Nodes;
  /// Each node's bounding box: of all its points, and of the unclaimed ones.
  std::vector<Range> Boxes, UnclaimedBoxes;
  /// The tree's order gives each point a slot. These three go by slot.
  std::vector<unsigned> PointIn;
  std::vector<double> Coordinates;
  std::vector<bool> Claimed;
  std::vector<unsigned> SlotOf;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_NEIGHBORINDEX_H
