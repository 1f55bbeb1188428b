//===- EventTableTest.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/EventTable.h"
#include "Measure/PerfHelper.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::exegesis;

static std::string checkEvent(StringRef Sum, StringRef PMU) {
  SmallVector<StringRef> Terms;
  Sum.split(Terms, " + ");
  // With its prefix, so that this machine's own PMU cannot answer.
  for (StringRef Term : Terms)
    if (Error E =
            encodeEvents((PMU.empty() ? Term : PMU + "::" + Term).str(), "")
                .takeError())
      return toString(std::move(E));
  return "";
}

TEST(EventTable, EveryEventEncodesForItsPMU) {
  for (const CPUEvents &Row : getEventTable()) {
    // libpfm4 has only the PMUs of the architecture that it was built for.
    if (!Row.PMU.empty() && runtime::architecture() != Triple::x86_64)
      continue;
    EXPECT_EQ(checkEvent(Row.Cycles, Row.PMU), "");
    EXPECT_EQ(Row.MicroOps.empty() ? "" : checkEvent(Row.MicroOps, Row.PMU),
              "");
    for (const CPUEvents::Port &Port : Row.Ports)
      EXPECT_EQ(checkEvent(Port.Event, Row.PMU), "");
  }
  EXPECT_NE(checkEvent("uops_issued:none", "skl"), "");
}

TEST(EventTable, EveryKeyIsAResourceOfTheModel) {
  for (const CPUEvents &Row : getEventTable())
    for (StringRef CPU : Row.CPUs) {
      auto M = perf::Machine::create(
          {Row.PMU.empty() ? "aarch64" : "x86_64", CPU.str()});
      ASSERT_EQ(toString(M.takeError()), "");
      const MCSchedModel &Model = (*M)->schedModel();
      for (const CPUEvents::Port &Port : Row.Ports)
        EXPECT_TRUE(any_of(seq(1u, Model.getNumProcResourceKinds()),
                           [&](unsigned Index) {
                             return Model.getProcResource(Index)->Name ==
                                    Port.Resource;
                           }))
            << Port.Resource << " on " << CPU.str();
    }
}

TEST(EventTable, RawNumbersAreKept) {
  std::vector<EventCode> Codes = cantFail(encodeEvents("r11 + r3a", ""));
  ASSERT_EQ(Codes.size(), 2u);
  EXPECT_EQ(Codes[0].Config, 0x11u);
  EXPECT_EQ(Codes[1].Config, 0x3au);
}
