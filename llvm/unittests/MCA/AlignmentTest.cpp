//===- AlignmentTest.cpp - Instructions side by side ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compare/Alignment.h"
#include "gtest/gtest.h"

using namespace llvm::mca;

TEST(Alignment, PairsLikeWithLikeAndIgnoresLabels) {
  std::string Picture;
  for (const AlignedRow &Row :
       alignInstructions({"nop", "add\ta, b", "mul\ta, a", "jne\t.L1"},
                         {"add\ta, c", "mul\ta, a", "dec\tn", "jne\t.L7"}))
    Picture += Row.Same ? '=' : !Row.Left ? '>' : !Row.Right ? '<' : '~';
  EXPECT_EQ(Picture, "<~=>=");
}
