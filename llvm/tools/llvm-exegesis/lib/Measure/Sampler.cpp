//===- Sampler.cpp - Collects readings for a batch of workloads -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/Sampler.h"
#include "Measure/Aggregation.h"
#include "Measure/Sandbox.h"
#include "Measure/Statistics.h"

using namespace llvm;
using namespace llvm::exegesis;

namespace {

struct Trial {
  const Workload *Work;
  Samples *Result;
  unsigned DisturbedPasses = 0;
  unsigned Disagreements = 0;
};

} // namespace

static constexpr unsigned Passes = 5, MaxRunsInPass = 32;
static constexpr unsigned MaxDisturbedPasses = 40, MaxDisagreements = 10;

static bool agree(ArrayRef<double> Values) {
  return quantile(Values, 0.75) - quantile(Values, 0.25) <=
         std::max(0.03 * median(Values), 0.002);
}

/// Returns whether the trial is over.
static Expected<bool> runPass(Counter &Source, Trial &T, SamplingPlan Plan) {
  unsigned Runs = Plan.Runs;
  std::vector<Reading> &Readings = T.Result->Readings;
  size_t RunsInPass = std::min(divideCeil(Runs, Passes), MaxRunsInPass);
  size_t Wanted = std::min(RunsInPass, Runs - Readings.size());
  Expected<std::vector<Reading>> New = Source.read(*T.Work, Wanted);
  if (!New) {
    if (Error E = takeSnippetFailure(New.takeError(), T.Result->Failure))
      return std::move(E);
    return true;
  }
  append_range(Readings, *New);
  if (New->empty() && ++T.DisturbedPasses == MaxDisturbedPasses) {
    T.Result->Failure = Source.explainDisturbance();
    return true;
  }
  if (Readings.size() < Runs)
    return false;
  if (!Plan.MustAgree || agree(poolValues(Readings)))
    return true;
  if (++T.Disagreements == MaxDisagreements) {
    T.Result->Failure = UnsteadyFailure;
    return true;
  }
  Readings.erase(Readings.begin(), Readings.begin() + divideCeil(Runs, Passes));
  return false;
}

Expected<std::vector<Samples>>
exegesis::collectSamples(Counter &Source, ArrayRef<const Workload *> Batch,
                         SamplingPlan Plan) {
  std::vector<Samples> Results(Batch.size());
  std::vector<Trial> Pending;
  for (auto [Work, Result] : zip(Batch, Results))
    Pending.push_back({Work, &Result});
  while (!Pending.empty())
    for (Trial &T : std::exchange(Pending, {})) {
      Expected<bool> Over = runPass(Source, T, Plan);
      if (!Over)
        return Over.takeError();
      if (!*Over)
        Pending.push_back(T);
      else if (!T.Result->Failure.empty())
        T.Result->Readings.clear();
    }
  return Results;
}
