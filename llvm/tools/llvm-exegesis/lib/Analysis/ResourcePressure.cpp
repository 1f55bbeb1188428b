//===- ResourcePressure.cpp - Spreads cycles over ports -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A class that uses P0 for 1 cycle and the group P01 for 2 is stored as P0: 1,
// P01: 3, P015: 3. Its own uses are P0: 1 and P01: 2. Pouring the latter into
// P0 and P1 like water, lowest level first, leaves 1.5 cycles on each.
//
//===----------------------------------------------------------------------===//

#include "Analysis/ResourcePressure.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"

using namespace llvm;
using namespace llvm::exegesis;

/// The distinct members of a group, in order; otherwise the resource itself.
static SmallVector<unsigned> getMembers(const MCSchedModel &Model,
                                        unsigned Resource) {
  if (!isResourceGroup(Model, Resource))
    return {Resource};
  // A member is listed once for each of its units.
  const MCProcResourceDesc &Group = *Model.getProcResource(Resource);
  SmallVector<unsigned> Members(
      ArrayRef(Group.SubUnitsIdxBegin, Group.NumUnits));
  sort(Members);
  Members.erase(unique(Members), Members.end());
  return Members;
}

std::vector<ResourceUse>
exegesis::getOwnResourceUses(const MCSubtargetInfo &STI,
                             const MCSchedClassDesc &Class) {
  const MCSchedModel &Model = STI.getSchedModel();
  struct Entry : ResourceUse {
    SmallVector<unsigned> Members;
  };
  SmallVector<Entry> Entries;
  for (const MCWriteProcResEntry &Use : make_range(
           STI.getWriteProcResBegin(&Class), STI.getWriteProcResEnd(&Class)))
    Entries.push_back({{Use.ProcResourceIdx, double(Use.ReleaseAtCycle)},
                       getMembers(Model, Use.ProcResourceIdx)});
  auto Breadth = [&](const Entry &E) {
    return std::pair(isResourceGroup(Model, E.Resource), E.Members.size());
  };
  stable_sort(Entries, [&](const Entry &A, const Entry &B) {
    return Breadth(A) < Breadth(B);
  });

  std::vector<ResourceUse> Uses;
  for (auto [Index, Narrow] : enumerate(Entries)) {
    if (Narrow.Cycles <= 0)
      continue;
    Uses.push_back(Narrow);
    // What a super-resource takes from its parts is not passed on to groups.
    double PassedOn = Narrow.Cycles;
    for (const Entry &Part : Entries)
      if (Model.getProcResource(Part.Resource)->SuperIdx == Narrow.Resource)
        PassedOn -= Part.Cycles;
    for (Entry &Wide : drop_begin(Entries, Index + 1))
      if (includes(Wide.Members, Narrow.Members))
        Wide.Cycles -= PassedOn;
  }
  return Uses;
}

/// Adds \p Cycles to the least busy of \p Members, keeping them level.
static void pour(double Cycles, SmallVector<unsigned> Members,
                 const MCSchedModel &Model, MutableArrayRef<double> Pressure) {
  auto UnitsOf = [&](unsigned R) { return Model.getProcResource(R)->NumUnits; };
  auto LevelOf = [&](unsigned R) { return Pressure[R] / UnitsOf(R); };
  sort(Members,
       [&](unsigned A, unsigned B) { return LevelOf(A) < LevelOf(B); });

  // Take in members for as long as the common level would cover the next.
  double Total = Cycles;
  unsigned Units = 0;
  size_t Covered = 0;
  do {
    Total += Pressure[Members[Covered]];
    Units += UnitsOf(Members[Covered]);
  } while (++Covered != Members.size() &&
           Total / Units > LevelOf(Members[Covered]));
  for (unsigned Member : ArrayRef(Members).take_front(Covered))
    Pressure[Member] = Total / Units * UnitsOf(Member);
}

std::vector<double> exegesis::computeIdealPressure(const MCSchedModel &Model,
                                                   ArrayRef<ResourceUse> Uses) {
  std::vector<double> Pressure(Model.getNumProcResourceKinds());
  for (auto [Resource, Cycles] : Uses)
    pour(Cycles, getMembers(Model, Resource), Model, Pressure);
  for (unsigned Resource = 1; Resource < Pressure.size(); ++Resource)
    if (isResourceGroup(Model, Resource))
      for (unsigned Member : getMembers(Model, Resource))
        Pressure[Resource] += Pressure[Member];
  return Pressure;
}
