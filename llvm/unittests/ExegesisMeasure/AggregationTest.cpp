//===- AggregationTest.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/Aggregation.h"
#include "Measure/Statistics.h"
#include "gtest/gtest.h"
#include <random>

using namespace llvm;
using namespace llvm::exegesis;
using Values = std::vector<double>;

TEST(Aggregation, PoolsSingleValues) {
  std::vector<Reading> Runs = {{{3}}, {{}}, {{1}}, {{8}}};
  EXPECT_EQ(aggregate(Runs, AggregationMode::Min), Values{1});
  EXPECT_EQ(aggregate(Runs, AggregationMode::Max), Values{8});
  EXPECT_EQ(aggregate(Runs, AggregationMode::Mean), Values{4});
  EXPECT_EQ(aggregate(Runs, AggregationMode::Median), Values{3});
  EXPECT_EQ(aggregate(Runs, AggregationMode::MinVariance), (Values{3, 1, 8}));
}

TEST(Aggregation, NoValuesGiveNoResult) {
  EXPECT_TRUE(aggregate({Reading(), Reading()}, AggregationMode::Min).empty());
}

TEST(Aggregation, KeepsTheSteadiestOfAnyReadings) {
  std::mt19937 Random(1);
  for (int Trial = 0; Trial < 200; ++Trial) {
    std::vector<Reading> Runs(6);
    Runs[Random() % 6].Values = {1, 99};
    for (Reading &Run : Runs)
      for (unsigned Count = Random() % 5; Count--;)
        Run.Values.push_back(1 + Random() % 9);
    Values Kept = aggregate(Runs, AggregationMode::MinVariance);
    ASSERT_GE(Kept.size(), 2u);
    EXPECT_TRUE(
        any_of(Runs, [&](const Reading &Run) { return Run.Values == Kept; }));
    for (const Reading &Run : Runs)
      EXPECT_TRUE(Run.Values.size() < 2 ||
                  populationVariance(Kept) <= populationVariance(Run.Values));
    EXPECT_EQ(aggregate(Runs, AggregationMode::Min),
              Values{*min_element(Kept)});
    EXPECT_EQ(aggregate(Runs, AggregationMode::All), poolValues(Runs));
  }
}

TEST(Statistics, IgnoreOutliers) {
  EXPECT_EQ(interquartileMean({900, 2, 4, 0}), 3);
  EXPECT_EQ(populationVariance({1, 3}), 1);
  Values Levels(60, 2.0);
  Levels.insert(Levels.end(), 39, 1.0);
  Levels.push_back(0.1);
  EXPECT_EQ(lowestLevel(Levels), 1);
}
