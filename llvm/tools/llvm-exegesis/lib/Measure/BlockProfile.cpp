//===- BlockProfile.cpp - Cycles per straight-line block ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/BlockProfile.h"
#include "Measure/PerfData.h"
#include "llvm/ADT/DenseMap.h"

using namespace llvm;
using namespace llvm::exegesis;

/// Otherwise an unrecorded interrupt or system call came in between, or the
/// hardware had not filled the entry.
static bool canBeStraightLine(uint64_t Start, uint64_t End) {
  constexpr uint64_t MaxBlockBytes = 1 << 30;
  return Start && Start <= End && End - Start < MaxBlockBytes;
}

Expected<BlockProfile> exegesis::profileBlocks(ArrayRef<uint8_t> PerfData) {
  // Keyed by length, since DenseMap reserves the highest pairs of numbers.
  DenseMap<std::pair<uint64_t, uint64_t>, BlockCycles> Blocks;
  bool HasBranches = false;
  Expected<uint64_t> Lost =
      forEachBranchStack(PerfData, [&](const BranchStack &Stack) {
        HasBranches |= !Stack.empty();
        for (size_t Older = 1; Older < Stack.size(); ++Older) {
          const BranchEntry &Newer = Stack[Older - 1];
          uint64_t Start = Stack[Older].Taken.To, End = Newer.Taken.From;
          if (!Newer.Cycles || !canBeStraightLine(Start, End))
            continue;
          unsigned Cycles = *Newer.Cycles;
          BlockCycles &Block =
              Blocks
                  .try_emplace({Start, End - Start},
                               BlockCycles{Start, End, 0, 0, Cycles, Cycles})
                  .first->second;
          ++Block.Samples;
          Block.TotalCycles += Cycles;
          Block.Min = std::min(Block.Min, Cycles);
          Block.Max = std::max(Block.Max, Cycles);
        }
      });
  if (!Lost)
    return Lost.takeError();
  if (Blocks.empty())
    return createStringError(HasBranches
                                 ? "its branches have no cycle counts; Intel "
                                   "CPUs record them from Skylake on"
                                 : "it has no samples");

  BlockProfile Profile;
  Profile.LostSamples = *Lost;
  append_range(Profile.Blocks, make_second_range(Blocks));
  sort(Profile.Blocks, [](const BlockCycles &A, const BlockCycles &B) {
    return std::tie(B.Samples, B.TotalCycles, A.Start, A.End) <
           std::tie(A.Samples, A.TotalCycles, B.Start, B.End);
  });
  return Profile;
}
