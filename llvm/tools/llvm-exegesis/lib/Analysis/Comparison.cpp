//===- Comparison.cpp - Measurements against the model --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analysis/Comparison.h"
#include <cmath>
#include <map>

using namespace llvm;
using namespace llvm::exegesis;

std::vector<Spread> exegesis::computeSpreads(const PointSet &Set,
                                             ArrayRef<unsigned> Members) {
  std::vector<Spread> Spreads(Set.Keys.size(), {0, HUGE_VAL, -HUGE_VAL});
  for (unsigned Index : Members)
    for (auto [S, Value] : zip_equal(Spreads, Set.Points[Index].Values))
      S = {S.Mean + Value, std::min(S.Min, Value), std::max(S.Max, Value)};
  for (Spread &S : Spreads)
    S.Mean /= Members.size();
  return Spreads;
}

static void judge(Group &G, const PointSet &Set,
                  ArrayRef<std::optional<double>> Predictions, double Epsilon) {
  G.Keys.reserve(Predictions.size());
  double SquaredDistance = 0, Largest = -1;
  for (auto [Index, Measured, Predicted] :
       enumerate(computeSpreads(Set, G.Points), Predictions)) {
    KeyComparison &Key =
        G.Keys.emplace_back(KeyComparison{Measured, Predicted});
    double Gap = std::abs(Key.difference().value_or(0));
    Key.Wrong = !Predicted || Gap > Epsilon;
    SquaredDistance += Gap * Gap;
    if (Gap > Largest) {
      Largest = Gap;
      G.WorstKey = Index;
    }
  }
  G.Distance = std::sqrt(SquaredDistance);
  // Small differences can add up to a mismatch.
  if (SquaredDistance > Epsilon * Epsilon)
    G.Keys[G.WorstKey].Wrong = true;
  G.Matches = none_of(G.Keys, std::mem_fn(&KeyComparison::Wrong));
  if (!G.Matches && !G.Keys[G.WorstKey].Wrong)
    G.WorstKey = find(Predictions, std::nullopt) - Predictions.begin();
}

static bool isWorse(const Group &A, const Group &B) {
  return A.Matches != B.Matches ? B.Matches : A.Distance > B.Distance;
}

using GroupsByClass = std::map<unsigned, std::vector<Group>>;

static std::vector<ClassComparison>
compareClasses(GroupsByClass Groups, const perf::Machine &M,
               const PointSet &Set, ArrayRef<Quantity> Quantities,
               double Epsilon) {
  std::vector<ClassComparison> Classes;
  for (auto &[SchedClass, OfClass] : Groups) {
    ClassComparison Class{SchedClass, getClassName(M, SchedClass),
                          getClassModel(M, SchedClass), std::move(OfClass)};
    std::vector<std::optional<double>> Predictions;
    for (Quantity Q : Quantities)
      Predictions.push_back(Class.Model ? Q.predict(*Class.Model)
                                        : std::nullopt);
    for (Group &G : Class.Groups)
      judge(G, Set, Predictions, Epsilon);
    stable_sort(Class.Groups, isWorse);
    Classes.push_back(std::move(Class));
  }
  stable_sort(Classes, [](const ClassComparison &A, const ClassComparison &B) {
    return isWorse(A.worst(), B.worst());
  });
  return Classes;
}

Comparison exegesis::compareWithModel(const perf::Machine &M,
                                      const PointSet &Set,
                                      ArrayRef<Cluster> Clusters,
                                      double Epsilon) {
  GroupsByClass Stable, Unstable;
  std::vector<bool> Clustered(Set.Points.size());
  for (auto [Id, C] : enumerate(Clusters)) {
    for (unsigned Index : C.Points) {
      const Point &P = Set.Points[Index];
      if (!P.isMeasured())
        continue;
      Clustered[Index] = true;
      std::vector<Group> &Groups =
          (C.Unstable ? Unstable : Stable)[P.SchedClass];
      if (Groups.empty() || Groups.back().Cluster != Id)
        Groups.push_back({Id});
      Groups.back().Points.push_back(Index);
    }
  }
  for (auto [Index, P] : enumerate(Set.Points))
    if (P.isMeasured() && !Clustered[Index])
      Stable[P.SchedClass].push_back({std::nullopt, {unsigned(Index)}});

  std::vector<Quantity> Quantities = findQuantities(M, Set.Mode, Set.Keys);
  Comparison Result{
      compareClasses(std::move(Stable), M, Set, Quantities, Epsilon),
      compareClasses(std::move(Unstable), M, Set, Quantities, Epsilon)};
  for (auto [Key, Q] : zip(Set.Keys, Quantities))
    if (Q.Kind == Quantity::Unknown)
      Result.UnknownKeys.push_back(Key);
  return Result;
}
