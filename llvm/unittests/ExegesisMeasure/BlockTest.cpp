//===- BlockTest.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/BlockRunner.h"
#include "Measure/Sandbox.h"
#include "Snippet/LoopPlan.h"
#include "Snippet/SnippetFile.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::exegesis;

namespace {

class BlockTest : public testing::Test {
protected:
  std::vector<MCInst> parse(StringRef Assembly) {
    std::string Text = (Assembly + "\n").str();
    std::vector<std::string> Warnings;
    return cantFail(readSnippetFile(*Writer, {Text, "test"}, Warnings))
        .Instructions;
  }

  std::unique_ptr<perf::Machine> M =
      cantFail(perf::Machine::create({"x86_64-linux-gnu", "x86-64"}));
  std::unique_ptr<CodeWriter> Writer = cantFail(CodeWriter::create(*M));
};

enum { RAX, RCX, RDX, RSI = 6, RDI };

} // namespace

TEST_F(BlockTest, MovesTheBoundOfALoop) {
  std::vector<MCInst> Body =
      parse("movss (%rsi,%rax,4), %xmm1; add $2, %rax; cmp %rax, %rdx");
  LoopPlan Plan(Writer->encoder(), Body);
  GeneralValues Values = Plan.valuesForTrips(100).value();
  EXPECT_EQ(Values[RAX], Plan.initialValues()[RAX]);
  EXPECT_EQ(Values[RDX], Values[RAX] + 200);
}

TEST_F(BlockTest, MovesTheCounterOfALoopWithAConstantBound) {
  std::vector<MCInst> Body =
      parse("add (%rdi,%rcx,8), %rax; inc %rcx; cmp $1000, %rcx");
  EXPECT_EQ(LoopPlan(Writer->encoder(), Body).valuesForTrips(100).value()[RCX],
            900u);
}

TEST_F(BlockTest, CannotCountALoopThatTestsItsData) {
  std::vector<MCInst> Body = parse("mov (%rdi), %rdi; test %rdi, %rdi");
  EXPECT_FALSE(LoopPlan(Writer->encoder(), Body).valuesForTrips(100));
}

TEST_F(BlockTest, KeepsALoopInTheCache) {
  std::vector<MCInst> Column =
      parse("addsd (%rdi), %xmm0; add %rcx, %rdi; dec %esi");
  LoopPlan Plan(Writer->encoder(), Column);
  EXPECT_EQ(Plan.initialValues()[RCX], 64u);
  EXPECT_EQ(Plan.maxTrips(), 256u);

  std::vector<MCInst> OneSet =
      parse("addsd (%rdi), %xmm0; add $2048, %rdi; dec %esi");
  EXPECT_EQ(LoopPlan(Writer->encoder(), OneSet).maxTrips(), 12u);
}

TEST_F(BlockTest, RunsOrSaysWhyNot) {
  if (errorToBool(Sandbox::checkHost(M->triple())))
    GTEST_SKIP() << "not an x86-64 host";
  // Each of these is bound by a chain of four additions.
  std::string Chain =
      "add %r9, %r8; add %r9, %r8; add %r9, %r8; add %r9, %r8; ";
  std::vector<std::vector<MCInst>> Runnable = {
      parse(Chain + "mov 0x100000(%rip), %rax; mov (%rax), %rbx"),
      parse("1: " + Chain +
            "mov (%rdi), %eax; add $4, %rdi; cmp %rdi, %rsi; jb 1b"),
      parse("1: " + Chain + "cmp %eax, (%rdi); jne 2f; dec %ecx; jne 1b; 2:"),
      parse("1: " + Chain + "cmpb $0, (%rdi); lea 1(%rdi), %rdi; jne 1b")};
  std::vector<MCInst> Return = parse("ret"), Illegal = parse("ud2");
  std::vector<ArrayRef<MCInst>> Blocks = {Return, Illegal};
  append_range(Blocks, Runnable);

  std::vector<BlockTiming> Timings = cantFail(measureBlocks(*M, Blocks));
  EXPECT_EQ(Timings[0].Reason, "it contains a return (RET64)");
  EXPECT_EQ(Timings[1].Reason, "this CPU lacks one of its instructions");
  for (const BlockTiming &Timing : drop_begin(Timings, 2)) {
    if (Timing.CyclesPerIteration)
      EXPECT_NEAR(*Timing.CyclesPerIteration, 4, 0.6);
    else
      EXPECT_EQ(Timing.Reason.substr(0, 5), "noisy") << Timing.Reason;
  }
}
