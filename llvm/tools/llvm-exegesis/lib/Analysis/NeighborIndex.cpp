//===- NeighborIndex.cpp - Finds the points near a point ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Distances to boxes are summed in the same order as distances to points.
// Rounding is monotonic, so a box never decides otherwise than its points
// would, even for a point exactly on the radius.
//
//===----------------------------------------------------------------------===//

#include "Analysis/NeighborIndex.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"
#include <numeric>

using namespace llvm;
using namespace llvm::exegesis;

static constexpr size_t MaxLeafSize = 16;

static double square(double X) { return X * X; }

double exegesis::squaredDistance(ArrayRef<double> A, ArrayRef<double> B) {
  double Sum = 0;
  for (size_t Axis = 0; Axis != A.size(); ++Axis)
    Sum += square(A[Axis] - B[Axis]);
  return Sum;
}

NeighborIndex::NeighborIndex(ArrayRef<ArrayRef<double>> Points, double Radius)
    : Dimensions(Points.empty() ? 0 : Points.front().size()),
      SquaredRadius(square(Radius)), PointIn(Points.size()),
      Claimed(Points.size()), SlotOf(Points.size()) {
  size_t Leaves = PowerOf2Ceil(Points.size() / MaxLeafSize + 1);
  Nodes.resize(2 * Leaves - 1);
  Boxes.resize(Nodes.size() * Dimensions);
  std::iota(PointIn.begin(), PointIn.end(), 0);
  build(0, 0, Points.size(), Points);
  UnclaimedBoxes = Boxes;

  Coordinates.reserve(Points.size() * Dimensions);
  for (auto [Slot, Point] : enumerate(PointIn)) {
    SlotOf[Point] = Slot;
    append_range(Coordinates, Points[Point]);
  }
}

void NeighborIndex::build(unsigned N, unsigned Begin, unsigned End,
                          ArrayRef<ArrayRef<double>> Points) {
  Nodes[N] = {Begin, End};
  auto Box = MutableArrayRef(Boxes).slice(N * Dimensions, Dimensions);
  for (unsigned Slot = Begin; Slot != End; ++Slot)
    for (auto [Side, X] : zip(Box, Points[PointIn[Slot]]))
      Side = Side | Range{X, X};
  if (isLeaf(N))
    return;

  unsigned Middle = Begin + (End - Begin) / 2;
  size_t Axis = max_element(Box,
                            [](Range A, Range B) {
                              return A.High - A.Low < B.High - B.Low;
                            }) -
                Box.begin();
  std::nth_element(PointIn.begin() + Begin, PointIn.begin() + Middle,
                   PointIn.begin() + End, [&](unsigned A, unsigned B) {
                     return Points[A][Axis] < Points[B][Axis];
                   });
  build(2 * N + 1, Begin, Middle, Points);
  build(2 * N + 2, Middle, End, Points);
}

ArrayRef<NeighborIndex::Range>
NeighborIndex::boxOf(unsigned N, ArrayRef<Range> AllBoxes) const {
  return AllBoxes.slice(N * Dimensions, Dimensions);
}

ArrayRef<double> NeighborIndex::coordinatesOf(unsigned Slot) const {
  return ArrayRef(Coordinates).slice(Slot * Dimensions, Dimensions);
}

bool NeighborIndex::isNear(unsigned Slot, ArrayRef<double> Center) const {
  return squaredDistance(coordinatesOf(Slot), Center) <= SquaredRadius;
}

bool NeighborIndex::isAllFar(ArrayRef<Range> Box,
                             ArrayRef<double> Center) const {
  double Nearest = 0;
  for (auto [Side, X] : zip_equal(Box, Center))
    Nearest += square(X - std::min(std::max(X, Side.Low), Side.High));
  return Nearest > SquaredRadius;
}

bool NeighborIndex::isAllNear(ArrayRef<Range> Box,
                              ArrayRef<double> Center) const {
  double Farthest = 0;
  for (auto [Side, X] : zip_equal(Box, Center))
    Farthest += square(std::max(X - Side.Low, Side.High - X));
  return Farthest <= SquaredRadius;
}

/// Counts the neighbors in node \p N, but may stop once there are \p Enough.
size_t NeighborIndex::count(unsigned N, unsigned CenterSlot,
                            size_t Enough) const {
  ArrayRef<double> Center = coordinatesOf(CenterSlot);
  if (isAllFar(boxOf(N, Boxes), Center))
    return 0;
  if (isAllNear(boxOf(N, Boxes), Center))
    return Nodes[N].End - Nodes[N].Begin;
  if (isLeaf(N))
    return count_if(seq(Nodes[N].Begin, Nodes[N].End),
                    [&](unsigned Slot) { return isNear(Slot, Center); });

  unsigned Nearer = 2 * N + 1, Farther = 2 * N + 2;
  if (CenterSlot >= Nodes[Farther].Begin)
    std::swap(Nearer, Farther);
  size_t Found = count(Nearer, CenterSlot, Enough);
  return Found >= Enough ? Found
                         : Found + count(Farther, CenterSlot, Enough - Found);
}

bool NeighborIndex::hasNeighbors(unsigned Point, size_t AtLeast) const {
  return count(0, SlotOf[Point], AtLeast) >= AtLeast;
}

void NeighborIndex::collect(unsigned N, ArrayRef<double> Center,
                            std::vector<unsigned> &Found) const {
  if (isAllFar(boxOf(N, UnclaimedBoxes), Center))
    return;
  if (!isLeaf(N)) {
    collect(2 * N + 1, Center, Found);
    collect(2 * N + 2, Center, Found);
    return;
  }
  for (unsigned Slot : seq(Nodes[N].Begin, Nodes[N].End))
    if (!Claimed[Slot] && isNear(Slot, Center))
      Found.push_back(PointIn[Slot]);
}

void NeighborIndex::findUnclaimed(unsigned Point,
                                  std::vector<unsigned> &Found) const {
  collect(0, coordinatesOf(SlotOf[Point]), Found);
}

void NeighborIndex::shrinkUnclaimedBox(unsigned N, unsigned ClaimedSlot) {
  auto Box = MutableArrayRef(UnclaimedBoxes).slice(N * Dimensions, Dimensions);
  if (isLeaf(N)) {
    fill(Box, Range());
    for (unsigned Slot : seq(Nodes[N].Begin, Nodes[N].End))
      if (!Claimed[Slot])
        for (auto [Side, X] : zip_equal(Box, coordinatesOf(Slot)))
          Side = Side | Range{X, X};
    return;
  }
  unsigned Left = 2 * N + 1, Right = 2 * N + 2;
  shrinkUnclaimedBox(ClaimedSlot < Nodes[Left].End ? Left : Right, ClaimedSlot);
  for (auto [Side, A, B] : zip_equal(Box, boxOf(Left, UnclaimedBoxes),
                                     boxOf(Right, UnclaimedBoxes)))
    Side = A | B;
}

void NeighborIndex::claim(unsigned Point) {
  unsigned Slot = SlotOf[Point];
  assert(!Claimed[Slot] && "claimed twice");
  Claimed[Slot] = true;
  shrinkUnclaimedBox(0, Slot);
}
