//===- ParallelTest.cpp - Ordered results from many threads ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analyze/Parallel.h"
#include "gtest/gtest.h"
#include <atomic>

using namespace llvm::mca;

TEST(Parallel, ConsumesEveryResultInOrder) {
  for (unsigned Threads : {1, 2, 9}) {
    size_t Next = 0;
    forEachInOrder(
        5000, Threads, [](size_t Index) { return Index * 3; },
        [&](size_t Index, size_t Result) {
          EXPECT_EQ(Index, Next++);
          EXPECT_EQ(Result, Index * 3);
          return true;
        });
    EXPECT_EQ(Next, 5000u);
  }
}

TEST(Parallel, StopsSoonAfterARefusal) {
  std::atomic<size_t> Produced = 0;
  size_t Consumed = 0;
  forEachInOrder(
      1'000'000, 4, [&](size_t) { return ++Produced; },
      [&](size_t, size_t) { return ++Consumed < 10; });
  EXPECT_EQ(Consumed, 10u);
  EXPECT_LT(Produced, 1000u);
}
