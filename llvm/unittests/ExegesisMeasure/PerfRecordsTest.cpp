//===- PerfRecordsTest.cpp ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/PerfRecords.h"
#include "Measure/BlockProfile.h"
#include "Measure/PerfEvent.h"
#include "gtest/gtest.h"
#include <ctime>
#include <linux/perf_event.h>
#include <numeric>
#include <random>

using namespace llvm;
using namespace llvm::exegesis;
using Words = std::vector<uint64_t>;

static ArrayRef<uint8_t> asBytes(const Words &W) {
  return {reinterpret_cast<const uint8_t *>(W.data()),
          W.size() * sizeof(uint64_t)};
}

static void addRecord(Words &Out, uint64_t Type, const Words &Payload) {
  Out.push_back(Type | (Payload.size() + 1) * sizeof(uint64_t) << 48);
  append_range(Out, Payload);
}

TEST(PerfRecords, UnwrapsAtEveryPosition) {
  Bytes Ring(16);
  std::iota(Ring.begin(), Ring.end(), 0);
  for (uint64_t Tail = 0; Tail < 40; ++Tail)
    for (uint64_t Size = 0; Size <= Ring.size(); ++Size) {
      Bytes Wanted;
      for (uint64_t At = Tail; At < Tail + Size; ++At)
        Wanted.push_back(At % 16);
      EXPECT_EQ(cantFail(unwrapRing(Ring, Tail, Tail + Size)), Wanted);
    }
  EXPECT_TRUE(errorToBool(unwrapRing(Ring, 0, 17).takeError()));
}

TEST(PerfRecords, SkipsEveryFieldBeforeTheBranches) {
  SampleFormat Format = {
      PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_READ |
          PERF_SAMPLE_CALLCHAIN | PERF_SAMPLE_RAW | PERF_SAMPLE_BRANCH_STACK,
      PERF_FORMAT_GROUP | PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_ID,
      PERF_SAMPLE_BRANCH_HW_INDEX};
  Words Sample = {9, 9};
  append_range(Sample,
               Words{2, 9, 9, 9, 9, 9}); // Two counts with ids, and a time.
  append_range(Sample, Words{2, 9, 9});  // The call chain.
  append_range(Sample, Words{12, 9});    // Raw data, after its size.
  append_range(Sample, Words{1, 9, 0x20, 0x10, 0xfff00000 | 77 << 4 | 0xf});
  BranchStack Stack = cantFail(decodeBranchStack(asBytes(Sample), Format));
  ASSERT_EQ(Stack.size(), 1u);
  EXPECT_EQ(Stack[0].Taken, (Branch{0x20, 0x10}));
  EXPECT_EQ(Stack[0].Cycles, 77);

  for (size_t Size = 0; Size < asBytes(Sample).size(); ++Size)
    EXPECT_TRUE(
        errorToBool(decodeBranchStack(asBytes(Sample).take_front(Size), Format)
                        .takeError()));
}

TEST(PerfRecords, DoesNotTrustTheDepth) {
  Words Sample = {~uint64_t(0), 1, 2, 3};
  EXPECT_TRUE(
      errorToBool(decodeBranchStack(asBytes(Sample), {PERF_SAMPLE_BRANCH_STACK})
                      .takeError()));
}

/// What perf writes to a pipe, for two events of which one has branches.
static Words makePipeRecording() {
  Words File = {0x32454c4946524550, 16};
  for (uint64_t Id : {1, 2}) {
    Words Event(PERF_ATTR_SIZE_VER2 / sizeof(uint64_t));
    Event[0] = uint64_t(PERF_ATTR_SIZE_VER2) << 32;
    Event[3] = PERF_SAMPLE_IP | PERF_SAMPLE_ID |
               (Id == 2 ? PERF_SAMPLE_BRANCH_STACK : 0);
    Event[9] = PERF_SAMPLE_BRANCH_ANY;
    Event.push_back(Id);
    addRecord(File, 64, Event);
  }
  addRecord(File, PERF_RECORD_SAMPLE, {0x999, 1});
  addRecord(File, PERF_RECORD_SAMPLE,
            {0x999, 2, 2, 0x140, 0x100, 6 << 4, 0x140, 0x100, 5 << 4});
  return File;
}

TEST(PerfData, ReadsAPipeWithTwoEvents) {
  BlockProfile Profile = cantFail(profileBlocks(asBytes(makePipeRecording())));
  ASSERT_EQ(Profile.Blocks.size(), 1u);
  EXPECT_EQ(Profile.Blocks[0].Start, 0x100u);
  EXPECT_EQ(Profile.Blocks[0].End, 0x140u);
  EXPECT_EQ(Profile.Blocks[0].TotalCycles, 6u);
}

TEST(PerfData, DamageGivesAnErrorOrAConsistentProfile) {
  std::mt19937 Random(1);
  for (int Trial = 0; Trial < 5000; ++Trial) {
    Bytes File = asBytes(makePipeRecording());
    File[Random() % File.size()] = Random();
    BlockProfile Profile =
        expectedToOptional(profileBlocks(File)).value_or(BlockProfile());
    for (const BlockCycles &Block : Profile.Blocks)
      EXPECT_TRUE(Block.Start <= Block.End && Block.Min >= 1 &&
                  Block.Min <= Block.Max);
  }
}

/// The kernel's own ring, filled by a software event.
TEST(RingBuffer, WrapsAndReportsLosses) {
  constexpr uint64_t Nanoseconds = 50'000;
  Expected<PerfEvent> Sampler =
      PerfEvent::openSampler({PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CPU_CLOCK}, 0,
                             Nanoseconds, PERF_SAMPLE_IP | PERF_SAMPLE_TIME);
  if (!Sampler)
    GTEST_SKIP() << toString(Sampler.takeError());
  std::unique_ptr<RingBuffer> Ring = cantFail(RingBuffer::map(*Sampler, 1));

  // Records of 24 bytes do not divide a page. Bursts grow until one overflows
  // it.
  uint64_t Samples = 0, Lost = 0;
  for (uint64_t Burst = 1 << 20;
       (Samples < 1000 || !Lost) && Burst < uint64_t(1) << 32;
       Burst += Burst / 2) {
    cantFail(Sampler->whileEnabled([&] {
      for (volatile uint64_t Spin = 0; Spin < Burst;)
        Spin = Spin + 1;
      return Error::success();
    }));
    BranchSamples Decoded =
        cantFail(decodeBranchSamples(cantFail(Ring->drain()), {}));
    Samples += Decoded.Stacks.size();
    Lost += Decoded.Lost;
  }
  EXPECT_GE(Samples, 1000u);
  EXPECT_GT(Lost, 0u);
}
