//===- BenchmarkRunner.cpp - Snippets to records --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/BenchmarkRunner.h"
#include "Snippet/SnippetBuilder.h"
#include "llvm/Machine/SchedClass.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace llvm;
using namespace llvm::exegesis;

BenchmarkRunner::BenchmarkRunner(const CodeWriter &Writer,
                                 const RunnerOptions &Opts)
    : Writer(Writer), Opts(Opts) {
  using Mode = RepetitionMode;
  auto IsOneOf = [&](std::initializer_list<Mode> Modes) {
    return is_contained(Modes, Opts.Repetition);
  };
  bool Doubles = IsOneOf({Mode::MiddleHalfDuplicate, Mode::MiddleHalfLoop});
  if (!IsOneOf({Mode::Loop, Mode::MiddleHalfLoop}))
    Layouts.push_back({/*Loops=*/false, Doubles});
  if (IsOneOf({Mode::Loop, Mode::MiddleHalfLoop, Mode::Min}))
    Layouts.push_back({/*Loops=*/true, Doubles, Opts.LoopBodySize});
}

Expected<std::unique_ptr<BenchmarkRunner>>
BenchmarkRunner::create(const CodeWriter &Writer, BenchmarkMode Mode,
                        const RunnerOptions &Opts) {
  std::unique_ptr<BenchmarkRunner> Runner(new BenchmarkRunner(Writer, Opts));
  if (Opts.Phase == BenchmarkPhase::Measure)
    if (Error E =
            Instruments::create(Writer.encoder().machine(),
                                Mode == BenchmarkMode::Uops, Opts.Instruments)
                .moveInto(Runner->Tools))
      return std::move(E);
  return std::move(Runner);
}

uint64_t BenchmarkRunner::countIterations(const Snippet &S) const {
  return divideCeil(Opts.MinInstructions, S.Instructions.size());
}

Expected<std::vector<Bytes>> BenchmarkRunner::assemble(const Snippet &S) const {
  std::vector<Bytes> Functions;
  for (const Layout &How : Layouts) {
    Expected<Workload> W = repeatSnippet(Writer, S, How, countIterations(S));
    if (!W)
      return W.takeError();
    Functions.push_back(makeFunction(Writer, S, How, W->Full));
  }
  return Functions;
}

/// The record, but for its measurements.
Benchmark BenchmarkRunner::describe(BenchmarkMode Mode,
                                    const Snippet &S) const {
  const perf::Machine &M = Writer.encoder().machine();
  Benchmark Record;
  Record.Mode = Mode;
  Record.Instructions = S.Instructions;
  Record.Config = S.Config;
  Record.RegisterInitialValues = S.InitialValues;
  Record.CPUName = M.cpu();
  Record.TripleName = M.triple().str();
  Record.MinInstructions = Opts.MinInstructions;
  Record.Info = S.Info;
  if (Opts.Phase != BenchmarkPhase::Measure)
    Record.Error = SkippedMessage;
  if (Opts.Phase == BenchmarkPhase::PrepareSnippet)
    return Record;
  for (const Layout &How : Layouts) {
    if (Expected<Bytes> Excerpt = makeExcerpt(Writer, S, How))
      append_range(Record.AssembledSnippet, *Excerpt);
    else
      Record.Error = toString(Excerpt.takeError());
  }
  return Record;
}

Expected<Workload> BenchmarkRunner::fit(const Snippet &S, unsigned Shrink) {
  // Twice these many instructions stay in any micro-op cache. A loop needs
  // fewer
  // to reach a steady state, and 120 fill whole cycles at most widths.
  constexpr uint64_t Unrolled = 480, InLoop = 120, MaxTrips = 12;
  uint64_t Copies = divideCeil((S.SuitsLoop ? InLoop : Unrolled) / Shrink,
                               S.Instructions.size());
  auto Make = [&](uint64_t Iterations) {
    return asSnippetFailure(
        S.SuitsLoop && Iterations >= 2 * Copies
            ? repeatInLoops(Writer, S, Copies, Iterations / Copies)
            : repeatSnippet(Writer, S, {/*Loops=*/false, /*Doubles=*/true},
                            Iterations));
  };
  return Tools->clock().fit(Make, S.SuitsLoop ? Copies * MaxTrips : Copies,
                            Opts.SampleCycles);
}

Expected<Workload> BenchmarkRunner::prepare(const Snippet &S, const Layout &How,
                                            unsigned Shrink) {
  if (Opts.Repetition == RepetitionMode::Auto)
    return fit(S, Shrink);
  Expected<Workload> W =
      asSnippetFailure(repeatSnippet(Writer, S, How, countIterations(S)));
  if (!W)
    return W;
  // This is also the one run that dummy counters get. Hardware counters are
  // exact however short the code is.
  if (Error E = Tools->clock().chooseCalls(*W, Opts.SampleCycles).takeError())
    return std::move(E);
  if (!Tools->usesClock())
    W->Calls = 1;
  return W;
}

/// Measures one layout, and keeps the lower of its values and any earlier ones.
Error BenchmarkRunner::measure(ArrayRef<Job *> Jobs, const Layout &How,
                               unsigned Shrink) {
  constexpr unsigned MaxRunsForPort = 5;
  std::vector<Workload> Workloads(Jobs.size());
  for (auto [J, W] : zip(Jobs, Workloads))
    if (J->Record->Error.empty())
      if (Error E = takeSnippetFailure(
              prepare(*J->Code, How, Shrink).moveInto(W), J->Record->Error))
        return E;

  for (auto [Index, Chan] : enumerate(Tools->channels())) {
    std::vector<Job *> Live;
    std::vector<const Workload *> Batch;
    for (auto [J, W] : zip(Jobs, Workloads))
      if (J->Record->Error.empty()) {
        Live.push_back(J);
        Batch.push_back(&W);
      }
    // The difference of two like routines errs to either side, as the clock
    // does.
    bool IsCycles = Chan.Key.empty();
    bool IsTwoSided =
        IsCycles && (Chan.MustAgree || Opts.Repetition == RepetitionMode::Auto);
    AggregationMode Mode =
        IsTwoSided ? AggregationMode::Median : Chan.DefaultAggregation;
    if (IsCycles)
      Mode = Opts.Aggregation.value_or(Mode);
    SamplingPlan Plan = {IsCycles ? Opts.Runs
                                  : std::min(Opts.Runs, MaxRunsForPort),
                         IsTwoSided && Mode != AggregationMode::All};
    Expected<std::vector<Samples>> Results =
        collectSamples(*Chan.Source, Batch, Plan);
    if (!Results)
      return Results.takeError();
    for (auto [J, Result] : zip(Live, *Results)) {
      J->Record->Error = Result.Failure;
      J->Outcomes.resize(Tools->channels().size());
      if (Result.Failure.empty())
        J->Outcomes[Index].keepLower(Result.Readings, Mode);
    }
  }
  return Error::success();
}

void BenchmarkRunner::Outcome::keepLower(ArrayRef<Reading> Readings,
                                         AggregationMode Mode) {
  std::vector<double> New = aggregate(Readings, Mode);
  if (!Values.empty()) {
    New.resize(std::min(New.size(), Values.size()));
    for (auto [Value, Old] : zip(New, Values))
      Value = std::min(Value, Old);
  }
  if (New != Values) {
    Validation.assign(Readings.front().Validation.size(), 0);
    for (const Reading &R : Readings)
      for (auto [Sum, Count] : zip(Validation, R.Validation))
        Sum += Count;
  }
  Values = std::move(New);
  for (const Reading &R : Readings) {
    LostSamples += R.LostSamples;
    Throttles += R.Throttles;
  }
}

static double getModelLatency(const perf::Machine &M, const MCInst &Inst) {
  if (!M.schedModel().hasInstrSchedModel())
    return 1;
  return std::max(1, M.schedModel().computeInstrLatency(
                         M.subtarget(), perf::resolveSchedClass(M, Inst)));
}

Expected<double> BenchmarkRunner::measureChain(ArrayRef<MCInst> Chain) {
  constexpr unsigned Runs = 60;
  Expected<Workload> W = fit(makeBareSnippet(Writer, Chain), 1);
  if (!W)
    return W.takeError();
  Channel Cycles = Tools->plainCycles();
  Expected<std::vector<Samples>> Results =
      collectSamples(*Cycles.Source, &*W, {Runs, Cycles.MustAgree});
  if (!Results)
    return Results.takeError();
  if (!Results->front().Failure.empty())
    return make_error<SnippetFailure>(Results->front().Failure);
  // An error here would be in thousands of results, so whole cycles are
  // trusted.
  double Value =
      aggregate(Results->front().Readings, AggregationMode::Median).front();
  return std::abs(Value - std::round(Value)) < 0.03 * Value ? std::round(Value)
                                                            : Value;
}

/// Times the round trip, and shares it out by the gauge or as the model does.
Expected<double> BenchmarkRunner::measurePartner(const Partner &P) {
  unsigned Opcode = P.There.getOpcode();
  if (auto Known = PartnerLatencies.find(Opcode);
      Known != PartnerLatencies.end())
    return Known->second;
  Expected<double> Trip = measureChain({P.There, P.Back});
  if (!Trip)
    return Trip;
  const perf::Machine &M = Writer.encoder().machine();
  if (P.Gauge.empty() || !M.schedModel().hasInstrSchedModel()) {
    double There = getModelLatency(M, P.There),
           Back = getModelLatency(M, P.Back);
    return PartnerLatencies[Opcode] = *Trip * There / (There + Back);
  }

  Expected<double> Gauged = measureChain(P.Gauge);
  if (!Gauged)
    return Gauged;
  bool GaugesThere = false;
  for (const MCInst &Inst : P.Gauge) {
    GaugesThere |= Inst.getOpcode() == Opcode;
    if (Inst.getOpcode() != Opcode && Inst.getOpcode() != P.Back.getOpcode())
      *Gauged -= getModelLatency(M, Inst);
  }
  double Share = std::max(1.0, std::min(*Gauged, *Trip - 1));
  return PartnerLatencies[Opcode] = GaugesThere ? Share : *Trip - Share;
}

static void addInfo(Benchmark &Record, const Twine &Note) {
  Record.Info += ((Record.Info.empty() ? "" : "; ") + Note).str();
}

/// A typical value is good for about three digits.
static double roundToThreeDigits(double Value) {
  if (Value <= 0)
    return 0;
  double Scale = std::pow(10, 2 - std::floor(std::log10(Value)));
  return std::round(Value * Scale) / Scale;
}

/// Turns a job's outcomes into its record's measurements.
Error BenchmarkRunner::report(Job &J) {
  Benchmark &Record = *J.Record;
  double Partners = 0;
  for (const Partner &P : J.Code->Partners) {
    Expected<double> Latency = measurePartner(P);
    if (!Latency)
      return takeSnippetFailure(Latency.takeError(), Record.Error);
    Partners += *Latency;
  }
  if (Partners)
    addInfo(Record, formatv("{0} {1:F2} cycles", PartnersNote, Partners));

  bool Rounds = !Opts.Aggregation &&
                (Tools->usesClock() || Opts.Repetition == RepetitionMode::Auto);
  auto Round = [&](double Value) {
    return Rounds ? roundToThreeDigits(Value) : Value;
  };
  for (auto [Chan, Result] : zip(Tools->channels(), J.Outcomes)) {
    if (Result.Values.empty())
      Record.Error = "no sample held a whole trip of the loop; lower "
                     "-x86-lbr-sample-period or "
                     "-loop-body-size, raise -min-instructions, or remove the "
                     "snippet's own branches";
    Measurement M;
    M.Key = Chan.Key.empty() ? getName(Record.Mode).str() : Chan.Key;
    for (auto [Event, Count] :
         zip(Opts.Instruments.Validation, Result.Validation))
      M.ValidationCounters.push_back(
          {Event, std::llround(Count * countIterations(*J.Code))});
    for (double Value : Result.Values) {
      M.PerSnippetValue = Round(Value);
      M.PerInstructionValue =
          Round(std::max(0.0, Value - Partners) / J.Code->NumMeasured);
      Record.Measurements.push_back(M);
    }
    if (Result.LostSamples)
      addInfo(Record, "samples lost: " + Twine(Result.LostSamples));
    if (Result.Throttles)
      addInfo(Record, "times throttled: " + Twine(Result.Throttles));
  }
  return Error::success();
}

Expected<std::vector<Benchmark>>
BenchmarkRunner::run(BenchmarkMode Mode, ArrayRef<Snippet> Snippets) {
  std::vector<Benchmark> Records;
  for (const Snippet &S : Snippets)
    Records.push_back(describe(Mode, S));
  if (!Tools)
    return Records;

  std::vector<Job> Jobs;
  for (auto [S, Record] : zip(Snippets, Records))
    Jobs.push_back({&S, &Record});
  SmallVector<Job *> Pending(make_pointer_range(Jobs));
  for (const Layout &How : Layouts)
    if (Error E = measure(Pending, How, 1))
      return std::move(E);
  if (Opts.Repetition == RepetitionMode::Auto) {
    // Long or complex instructions may only just fit in the micro-op cache.
    erase_if(Pending,
             [](Job *J) { return J->Record->Error != UnsteadyFailure; });
    for (Job *J : Pending)
      J->Record->Error.clear();
    if (Error E = measure(Pending, Layouts.front(), 4))
      return std::move(E);
  }

  if (Tools->channels().empty())
    return Records;
  for (Job &J : Jobs) {
    if (J.Record->Error.empty())
      if (Error E = report(J))
        return std::move(E);
    addInfo(*J.Record, "counter: " + Tools->channels().front().Source->name());
  }
  return Records;
}
