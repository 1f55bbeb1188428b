//===- SamplerTest.cpp ----------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/Sampler.h"
#include "Measure/ClockCounter.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::exegesis;

namespace {

/// Gives what a function says of each run; a negative number is a disturbed
/// run.
struct ScriptedCounter : Counter {
  explicit ScriptedCounter(std::function<double(unsigned)> Script)
      : Script(std::move(Script)) {}

  StringRef name() const override { return "scripted"; }
  StringRef explainDisturbance() const override { return "disturbed"; }
  Expected<std::vector<Reading>> read(const Workload &W,
                                      unsigned Runs) override {
    if (W.Iterations == 0)
      return make_error<SnippetFailure>("crashed");
    std::vector<Reading> Readings;
    while (Runs--)
      if (double Value = Script(Next++); Value >= 0)
        Readings.push_back({{Value}});
    return Readings;
  }

  std::function<double(unsigned)> Script;
  unsigned Next = 0;
};

} // namespace

static Samples sample(std::function<double(unsigned)> Script) {
  ScriptedCounter Source(std::move(Script));
  Workload Crashes, Runs;
  Runs.Iterations = 1;
  std::vector<Samples> Results =
      cantFail(collectSamples(Source, {&Crashes, &Runs}, {10, true}));
  EXPECT_EQ(Results[0].Failure, "crashed");
  return Results[1];
}

TEST(Sampler, WaitsOutANoisySpell) {
  Samples Result = sample([](unsigned Run) {
    return Run < 20 ? -1.0 : Run < 28 ? Run : 3;
  });
  EXPECT_EQ(Result.Failure, "");
  ASSERT_EQ(Result.Readings.size(), 10u);
  EXPECT_EQ(Result.Readings[5].Values.front(), 3);
}

TEST(Sampler, GivesNoNumberRatherThanAWrongOne) {
  EXPECT_EQ(sample([](unsigned) { return -1; }).Failure, "disturbed");
  Samples Unsteady = sample([](unsigned Run) { return 1 + Run % 2; });
  EXPECT_EQ(Unsteady.Failure, UnsteadyFailure);
  EXPECT_TRUE(Unsteady.Readings.empty());
}

TEST(QuietLevel, TellsABusySibling) {
  QuietLevel Level(/*MinWidth=*/4);
  // Three NOPs a cycle are never taken for quiet, however long they last.
  Level.observe(std::vector<double>(500, 6400));
  EXPECT_FALSE(Level.isQuiet(6400));
  Level.observe(std::vector<double>(100, 3250));
  Level.observe({1000, 1200});
  EXPECT_TRUE(Level.isQuiet(3300));
  EXPECT_FALSE(Level.isQuiet(3600));
}
