//===- Measure.cpp - Running regions on this machine ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analyze/Subject.h"
#include "Measure/BlockRunner.h"

namespace llvm::mca {

/// Bounds the memory that decoded regions take.
static constexpr size_t BatchSize = 16384;

Error measureRegions(Subject &S) {
  for (ArrayRef<Region> Rest = S.Regions; !Rest.empty();) {
    ArrayRef<Region> Batch = Rest.take_front(BatchSize);
    Rest = Rest.drop_front(Batch.size());
    std::vector<Excerpt> Excerpts;
    std::vector<std::vector<MCInst>> Blocks;
    std::vector<size_t> Runnable;
    for (const Region &R : Batch) {
      const Excerpt &Code = Excerpts.emplace_back(S.File->read(R.Parts));
      if (!S.File->skippedIn(R).empty() ||
          any_of(Code.Statements,
                 [](const Statement &Line) { return !Line.Decoded; })) {
        S.Measured.push_back(
            {std::nullopt, "some of it is not a valid instruction"});
        continue;
      }
      Runnable.push_back(S.Measured.size());
      S.Measured.emplace_back();
      transform(Code.Statements, std::back_inserter(Blocks.emplace_back()),
                [](const Statement &Line) { return Line.Inst; });
    }
    auto Timings = exegesis::measureBlocks(
        S.cpu(), std::vector<ArrayRef<MCInst>>(Blocks.begin(), Blocks.end()));
    if (!Timings)
      return Timings.takeError();
    for (auto [Number, Timing] : zip(Runnable, *Timings))
      S.Measured[Number] = {Timing.CyclesPerIteration, Timing.Reason};
  }
  return Error::success();
}

} // namespace llvm::mca
