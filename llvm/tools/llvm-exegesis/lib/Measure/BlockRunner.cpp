//===- BlockRunner.cpp - Times unannotated code on this machine -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/BlockRunner.h"
#include "Measure/Aggregation.h"
#include "Measure/ClockCounter.h"
#include "Measure/Sampler.h"
#include "Measure/Statistics.h"
#include "Snippet/Block.h"

using namespace llvm;
using namespace llvm::exegesis;

namespace {

struct Job {
  std::unique_ptr<Block> Code;
  BlockTiming *Timing;
  Workload Work;
};

struct Method {
  SamplingPlan Plan;
  double (*Summarize)(ArrayRef<double>);
  /// By how much the workloads fall short of their largest size.
  unsigned Shrink = 1;
};

} // namespace

/// Sizes the workload, closing each side exit by which a trial run leaves.
static Expected<Workload> prepare(ClockCounter &Clock, Block &B,
                                  unsigned Shrink) {
  constexpr double SampleCycles = 8000;
  auto Make = [&](uint64_t Iterations) {
    return asSnippetFailure(B.makeWorkload(Iterations));
  };
  auto CloseExit = [&](std::unique_ptr<SnippetFailure> Failure) -> Error {
    if (Failure->End.Signal == SIGILL)
      Failure->Message = "this CPU lacks one of its instructions";
    if (B.closeExit(Failure->End.Address))
      return Error::success();
    return Error(std::move(Failure));
  };
  while (true) {
    Expected<Workload> W =
        Clock.fit(Make, divideCeil(B.maxIterations(), Shrink), SampleCycles);
    if (W)
      return W;
    if (Error E = handleErrors(W.takeError(), CloseExit))
      return std::move(E);
  }
}

static Error measure(ClockCounter &Clock, ArrayRef<Job *> Jobs,
                     const Method &How) {
  std::vector<const Workload *> Workloads;
  std::vector<BlockTiming *> Timings;
  for (Job *J : Jobs) {
    J->Timing->Reason.clear();
    if (Error E = takeSnippetFailure(
            prepare(Clock, *J->Code, How.Shrink).moveInto(J->Work),
            J->Timing->Reason))
      return E;
    if (J->Timing->Reason.empty()) {
      Workloads.push_back(&J->Work);
      Timings.push_back(J->Timing);
    }
  }
  Expected<std::vector<Samples>> Results =
      collectSamples(Clock, Workloads, How.Plan);
  if (!Results)
    return Results.takeError();
  for (auto [Result, Timing] : zip(*Results, Timings)) {
    Timing->Reason = Result.Failure;
    if (Result.Failure.empty())
      Timing->CyclesPerIteration = How.Summarize(poolValues(Result.Readings));
  }
  return Error::success();
}

static Error measureBatch(ClockCounter &Clock, MutableArrayRef<Job> Jobs) {
  std::vector<Job *> Loops, Straight;
  for (Job &J : Jobs)
    (J.Code->isLoop() ? Loops : Straight).push_back(&J);

  // A loop's speed depends on how well its branch is predicted, so the best
  // counts.
  unsigned LoopRuns =
      std::clamp<unsigned>(20'000 / (Loops.size() + 1), 100, 1000);
  if (Error E = measure(Clock, Loops, {{LoopRuns, false}, lowestLevel}))
    return E;

  Method Repeated = {{20, true}, median};
  if (Error E = measure(Clock, Straight, Repeated))
    return E;
  // Long instructions may only just fit in the micro-op cache.
  erase_if(Straight,
           [](Job *J) { return J->Timing->Reason != UnsteadyFailure; });
  Repeated.Shrink = 3;
  return measure(Clock, Straight, Repeated);
}

Expected<std::vector<BlockTiming>>
exegesis::measureBlocks(const perf::Machine &M,
                        ArrayRef<ArrayRef<MCInst>> Blocks) {
  auto RefuseAll = [&](std::string Reason) {
    return std::vector<BlockTiming>(Blocks.size(), {std::nullopt, Reason});
  };
  if (Error E = Sandbox::checkHost(M.triple()))
    return RefuseAll(toString(std::move(E)));
  if (!M.triple().isX86())
    return RefuseAll("only x86-64 code can be run without annotations");

  std::unique_ptr<CodeWriter> Writer = createX86CodeWriter(M);
  Expected<std::unique_ptr<Sandbox>> Box = Sandbox::create({});
  if (!Box)
    return Box.takeError();
  ClockCounter Clock(**Box);
  constexpr size_t BatchSize = 512;
  std::vector<BlockTiming> Timings(Blocks.size());
  std::vector<Job> Batch;
  for (auto [Insts, Timing] : zip(Blocks, Timings)) {
    if (Expected<std::unique_ptr<Block>> B = Block::create(*Writer, Insts))
      Batch.push_back({std::move(*B), &Timing});
    else
      Timing.Reason = toString(B.takeError());
    if (Batch.size() == BatchSize || &Timing == &Timings.back()) {
      if (Error E = measureBatch(Clock, Batch))
        return std::move(E);
      Batch.clear();
    }
  }
  return Timings;
}
