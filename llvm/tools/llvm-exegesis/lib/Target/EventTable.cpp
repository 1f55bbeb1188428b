//===- EventTable.cpp - The hardware events of each CPU -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/EventTable.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;
using namespace llvm::exegesis;
using Ports = std::vector<CPUEvents::Port>;

/// Each pair is the end of a resource's name and the end of its event's.
static Ports makePorts(StringRef Resource, StringRef Event,
                       ArrayRef<std::pair<StringRef, StringRef>> Suffixes) {
  Ports Result;
  for (auto [ResourceEnd, EventEnd] : Suffixes)
    Result.push_back(
        {(Resource + ResourceEnd).str(), (Event + EventEnd).str()});
  return Result;
}

static Ports numberPorts(StringRef Resource, StringRef Event, unsigned Count) {
  Ports Result;
  for (unsigned Port = 0; Port < Count; ++Port)
    Result.push_back(
        {(Resource + Twine(Port)).str(), (Event + Twine(Port)).str()});
  return Result;
}

static std::vector<CPUEvents> makeTable() {
  auto Intel = [](std::vector<StringRef> CPUs, StringRef PMU, Ports P) {
    return CPUEvents{std::move(CPUs), PMU, "unhalted_core_cycles",
                     "uops_issued:any", std::move(P)};
  };
  constexpr StringLiteral Dispatched = "uops_dispatched_port:port_";
  constexpr StringLiteral Executed = "uops_executed_port:port_";
  Ports SandyBridge = makePorts(
      "SBPort", Dispatched, {{"0", "0"}, {"1", "1"}, {"4", "4"}, {"5", "5"}});
  SandyBridge.push_back(
      {"SBPort23",
       "uops_dispatched_port:port_2 + uops_dispatched_port:port_3"});
  // From Ice Lake on, one event covers ports that do the same work.
  Ports IceLake = makePorts("ICXPort", "uops_dispatched:port_",
                            {{"0", "0"},
                             {"1", "1"},
                             {"23", "2_3"},
                             {"49", "4_9"},
                             {"5", "5"},
                             {"6", "6"},
                             {"78", "7_8"}});
  auto GoldenCove = [](StringRef Resource) {
    return makePorts(Resource, "uops_dispatched:port_",
                     {{"00", "0"},
                      {"01", "1"},
                      {"02_03_10", "2_3_10"},
                      {"04_09", "4_9"},

                      {"06", "6"},
                      {"07_08", "7_8"}});
  };
  // LLVM's model of Alder Lake has no resource for this pair.
  Ports SapphireRapids = GoldenCove("SPRPort");
  SapphireRapids.push_back({"SPRPort05_11", "uops_dispatched:port_5_11"});
  auto Zen = [](StringRef Prefix, StringRef Integer, StringRef Vector) {
    std::string Type = "ops_type_dispatched_from_decoder:";
    return Ports{{(Prefix + "Int").str(), Type + Integer.str()},
                 {(Prefix + "FP").str(), Type + Vector.str()},
                 {(Prefix + "Load").str(),
                  "ls_dispatch:ld_dispatch + ls_dispatch:ld_st_dispatch"},
                 {(Prefix + "Store").str(),
                  "ls_dispatch:store_dispatch + ls_dispatch:ld_st_dispatch"}};
  };

  return {
      Intel({"sandybridge", "corei7-avx"}, "snb", SandyBridge),
      Intel({"ivybridge", "core-avx-i"}, "ivb", SandyBridge),
      Intel({"haswell", "core-avx2"}, "hsw",
            numberPorts("HWPort", Executed, 8)),
      Intel({"broadwell"}, "bdw", numberPorts("BWPort", Executed, 8)),
      Intel({"skylake"}, "skl", numberPorts("SKLPort", Dispatched, 8)),
      Intel(
          {"skylake-avx512", "skx", "cascadelake", "cooperlake", "cannonlake"},
          "skx", numberPorts("SKXPort", Dispatched, 8)),
      Intel({"icelake-client", "tigerlake", "rocketlake"}, "icl", IceLake),
      Intel({"icelake-server"}, "icx", IceLake),
      Intel({"sapphirerapids", "emeraldrapids", "graniterapids",
             "graniterapids-d"},
            "spr", SapphireRapids),
      // Their performance cores are those of Sapphire Rapids.
      Intel({"alderlake", "raptorlake", "meteorlake"}, "spr",
            GoldenCove("ADLPPort")),
      Intel({"goldmont", "goldmont-plus"}, "glm", {}),
      {{"btver2"},
       "amd64_fam16h",
       "cpu_clk_unhalted",
       "retired_uops",
       numberPorts("JFPU", "dispatched_fpu:pipe", 2)},
      {{"znver1"},
       "amd64_fam17h_zen1",
       "cycles_not_in_halt",
       "retired_uops",
       numberPorts("ZnFPU", "fpu_pipe_assignment:total", 4)},
      {{"znver2"},
       "amd64_fam17h_zen2",
       "cycles_not_in_halt",
       "retired_uops",
       {}},
      {{"znver3"},
       "amd64_fam19h_zen3",
       "cycles_not_in_halt",
       "retired_ops",
       Zen("Zn3", "int_disp_retire_mode", "fp_disp_retire_mode")},
      {{"znver4", "znver5"},
       "amd64_fam19h_zen4",
       "cycles_not_in_halt",
       "retired_ops",
       Zen("Zn4", "integer_dispatch", "fp_dispatch")},
      // The architecture's CPU_CYCLES and OP_RETIRED.
      {{"neoverse-n2", "neoverse-n3", "neoverse-v1", "neoverse-v2",
        "neoverse-v3", "grace", "cortex-a77", "cortex-a78", "cortex-a710",
        "cortex-a715", "cortex-a720", "cortex-x1", "cortex-x2", "cortex-x3",
        "cortex-x4"},
       "",
       "r11",
       "r3a",
       {}},
      // These have no OP_RETIRED.
      {{"neoverse-n1", "cortex-a53", "cortex-a55", "cortex-a72", "cortex-a76"},
       "",
       "r11",
       "",
       {}},
  };
}

ArrayRef<CPUEvents> exegesis::getEventTable() {
  static const std::vector<CPUEvents> Table = makeTable();
  return Table;
}

const CPUEvents *exegesis::findEvents(StringRef CPU) {
  for (const CPUEvents &Row : getEventTable())
    if (is_contained(Row.CPUs, CPU))
      return &Row;
  return nullptr;
}
