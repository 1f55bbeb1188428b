//===- ResourcePressureTest.cpp -------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analysis/ClassModel.h"
#include "gtest/gtest.h"
#include <set>

using namespace llvm;
using namespace llvm::exegesis;

namespace {

std::set<unsigned> membersOf(const MCSchedModel &Model, unsigned Resource) {
  const MCProcResourceDesc &Desc = *Model.getProcResource(Resource);
  if (!Desc.SubUnitsIdxBegin)
    return {Resource};
  return {Desc.SubUnitsIdxBegin, Desc.SubUnitsIdxBegin + Desc.NumUnits};
}

/// Checks a class against LLVM's table, where a resource's cycles are those of
/// all the uses that lie within it, except those that a super-resource
/// inherits.
void checkClass(const perf::Machine &M, unsigned SchedClass) {
  const MCSchedModel &Model = M.schedModel();
  const MCSchedClassDesc *Desc = Model.getSchedClassDesc(SchedClass);
  ClassModel Class = *getClassModel(M, SchedClass);

  double CyclesIn = 0, CyclesOut = 0;
  for (ResourceUse Use : Class.Uses)
    CyclesIn += Use.Cycles;
  for (auto [Resource, Cycles] : drop_begin(enumerate(Class.Pressure)))
    if (!isResourceGroup(Model, Resource))
      CyclesOut += Cycles;
  EXPECT_NEAR(CyclesOut, CyclesIn, 1e-6);

  for (const MCWriteProcResEntry &Entry :
       make_range(M.subtarget().getWriteProcResBegin(Desc),
                  M.subtarget().getWriteProcResEnd(Desc))) {
    double Within = 0;
    auto IsWithin = [&](unsigned Resource) {
      return includes(membersOf(Model, Entry.ProcResourceIdx),
                      membersOf(Model, Resource));
    };
    for (auto [Resource, Cycles] : Class.Uses) {
      if (IsWithin(Resource))
        Within += Cycles;
      unsigned Super = Model.getProcResource(Resource)->SuperIdx;
      if (Super && Super != Entry.ProcResourceIdx && IsWithin(Super))
        Within -= Cycles;
    }
    EXPECT_EQ(Within, Entry.ReleaseAtCycle);
    EXPECT_GE(Class.Pressure[Entry.ProcResourceIdx] + 1e-6, Within);
  }
}

TEST(ResourcePressure, ConservesCyclesInEveryClass) {
  for (auto [TripleName, CPU] : {std::pair("x86_64", "haswell"),
                                 {"x86_64", "sandybridge"},
                                 {"x86_64", "icelake-server"},
                                 {"x86_64", "alderlake"},
                                 {"x86_64", "btver2"},
                                 {"x86_64", "znver1"},
                                 {"x86_64", "znver4"},
                                 {"aarch64", "neoverse-v2"},
                                 {"riscv64", "sifive-p670"}}) {
    auto M = cantFail(perf::Machine::create({TripleName, CPU}));
    unsigned Checked = 0;
    for (unsigned SchedClass : seq(M->schedModel().NumSchedClasses)) {
      const MCSchedClassDesc *Desc =
          M->schedModel().getSchedClassDesc(SchedClass);
      if (!Desc->isValid() || Desc->isVariant())
        continue;
      SCOPED_TRACE(CPU + (" " + getClassName(*M, SchedClass)));
      checkClass(*M, SchedClass);
      ++Checked;
    }
    EXPECT_GT(Checked, 100u) << CPU;
  }
}

TEST(ResourcePressure, FillsTheLeastBusyUnitsFirst) {
  // P0, P1, a pair of units, and a group of all four.
  const unsigned All[] = {1, 2, 3, 3};
  const MCProcResourceDesc Resources[] = {
      {"Invalid"}, {"P0", 1}, {"P1", 1}, {"Pair", 2}, {"All", 4, 0, -1, All}};
  const MCSchedClassDesc Class = {};
  MCSchedModel Model = {};
  Model.ProcResourceTable = Resources;
  Model.NumProcResourceKinds = std::size(Resources);
  Model.SchedClassTable = &Class;

  using Cycles = std::vector<double>;
  EXPECT_EQ(computeIdealPressure(Model, {{4, 2}}), Cycles({0, 0.5, 0.5, 1, 2}));
  EXPECT_EQ(computeIdealPressure(Model, {{1, 5}, {4, 3}}),
            Cycles({0, 5, 1, 2, 8}));
  EXPECT_EQ(computeIdealPressure(Model, {{1, 2}, {2, 1}, {4, 9}}),
            Cycles({0, 3, 3, 6, 12}));
}

} // namespace
