//===- LineTest.cpp - Printing figures ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/Line.h"
#include "gtest/gtest.h"

using namespace llvm::mca;

TEST(Fixed, RoundsHalvesUp) {
  EXPECT_EQ((Fixed{0.125, 2}).str(), "0.13");
  EXPECT_EQ((Fixed{2.05, 0}).str(), "2");
  EXPECT_EQ((Fixed{9.996, 2}).str(), "10.00");
  EXPECT_EQ((Fixed{0.004, 3}).str(), "0.004");
}

TEST(Change, HasASignUnlessItRoundsToZero) {
  EXPECT_EQ(formatChange(33.333), "+33.3%");
  EXPECT_EQ(formatChange(-25), "-25.0%");
  EXPECT_EQ(formatChange(-0.01), "0.0%");
  EXPECT_EQ(formatChange(std::nullopt), "");
}
