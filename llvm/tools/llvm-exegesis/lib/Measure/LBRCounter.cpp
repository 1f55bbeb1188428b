//===- LBRCounter.cpp - Times each trip of a loop -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/LBRCounter.h"
#include "Measure/PerfHelper.h"
#include <linux/perf_event.h>

using namespace llvm;
using namespace llvm::exegesis;

static constexpr SampleFormat Format = {PERF_SAMPLE_BRANCH_STACK};

Expected<std::unique_ptr<LBRCounter>> LBRCounter::create(Sandbox &Box,
                                                         uint64_t Period) {
  constexpr uint64_t TrialPeriod = 1009;
  if (Error E = LBRCounter(Box, TrialPeriod).checkTimed())
    return createStringError(
        "LBR not supported on this kernel and/or platform: " +
        toString(std::move(E)));
  return std::unique_ptr<LBRCounter>(new LBRCounter(Box, Period));
}

/// A sandbox gets a new process after a hang.
Error LBRCounter::open() {
  // Room for 300 samples of 32 branches, within what any user may lock.
  constexpr size_t RingPages = 64;
  if (Watched == Box.pid())
    return Error::success();
  Ring.reset();
  if (Error E = PerfEvent::openSampler(getGenericBranches(), Box.pid(), Period,
                                       Format.SampleType)
                    .moveInto(Sampler))
    return E;
  Watched = Box.pid();
  return RingBuffer::map(*Sampler, RingPages).moveInto(Ring);
}

Expected<BranchSamples> LBRCounter::sample() {
  // Even after a crash, so that no record is left for the next snippet.
  Error Failure = Sampler->whileEnabled([&] { return Box.run(); });
  Expected<Bytes> Records = Ring->drain();
  if (Failure || !Records)
    return joinErrors(std::move(Failure), Records.takeError());
  return decodeBranchSamples(*Records, Format);
}

Error LBRCounter::checkTimed() {
  if (Error E = open())
    return E;
  Box.begin();
  Box.callRuntime(runtime::entryPoints().AddChain, 16 * Period);
  Expected<BranchSamples> Samples = sample();
  if (!Samples)
    return Samples.takeError();
  for (const BranchStack &Stack : Samples->Stacks)
    if (any_of(Stack, [](const BranchEntry &Entry) {
          return Entry.Cycles.has_value();
        }))
      return Error::success();
  return createStringError(Samples->Stacks.empty()
                               ? "a loop gave no samples"
                               : "branches are recorded without cycle counts, "
                                 "which Intel CPUs have from Skylake on");
}

Expected<std::vector<Reading>> LBRCounter::read(const Workload &W,
                                                unsigned Runs) {
  // The loop is called often enough for several samples.
  constexpr uint64_t MinSamples = 4, MaxCalls = 1000;
  uint64_t Trips = W.Iterations / W.IterationsPerTrip;
  uint64_t Calls = std::min(divideCeil(MinSamples * Period, Trips), MaxCalls);
  std::vector<Reading> Readings(Runs);
  for (Reading &Run : Readings) {
    if (Error E = open())
      return std::move(E);
    if (Error E = Box.begin(W))
      return std::move(E);
    Box.call(W.Full.Address, Calls);
    Expected<BranchSamples> Samples = sample();
    if (!Samples)
      return Samples.takeError();
    for (const BranchStack &Stack : Samples->Stacks)
      for (double Cycles : findTripCycles(Stack, W.BackEdge))
        Run.Values.push_back(Cycles / W.IterationsPerTrip);
    Run.LostSamples = Samples->Lost;
    Run.Throttles = Samples->Throttles;
  }
  return Readings;
}
