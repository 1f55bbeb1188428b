//===- BenchmarkRunner.h - Snippets to records ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_BENCHMARKRUNNER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_BENCHMARKRUNNER_H

#include "Measure/Instruments.h"
#include "Snippet/Repetition.h"
#include <map>

namespace llvm::exegesis {

/// The last step to take.
enum class BenchmarkPhase {
  PrepareSnippet,
  AssembleExcerpt,
  AssembleMeasuredCode,
  Measure
};

/// The error of a record whose phase was not Measure.
inline constexpr StringLiteral SkippedMessage = "actual measurements skipped.";

enum class RepetitionMode {
  /// As MiddleHalfDuplicate, at a size that suits the snippet and the counter.
  Auto,
  Duplicate,
  Loop,
  Min,
  MiddleHalfDuplicate,
  MiddleHalfLoop
};

struct RunnerOptions {
  BenchmarkPhase Phase = BenchmarkPhase::Measure;
  RepetitionMode Repetition = RepetitionMode::Auto;
  unsigned MinInstructions = 10000;
  unsigned LoopBodySize = 0;
  unsigned Runs = 30;
  /// By default, the counter's own.
  std::optional<AggregationMode> Aggregation;
  /// Longer samples are more precise.
  double SampleCycles = 20000;
  InstrumentOptions Instruments;
};

class BenchmarkRunner {
public:
  /// \p Writer must outlive the runner. Runners for latency and throughput can
  /// measure in either mode.
  static Expected<std::unique_ptr<BenchmarkRunner>>
  create(const CodeWriter &Writer, BenchmarkMode Mode,
         const RunnerOptions &Opts);

  /// One record for each of \p Snippets. A snippet that fails has the reason in
  /// its record; an Error means that nothing more can be measured.
  Expected<std::vector<Benchmark>> run(BenchmarkMode Mode,
                                       ArrayRef<Snippet> Snippets);

  /// The functions that would be measured: two in the mode Min, otherwise one.
  Expected<std::vector<Bytes>> assemble(const Snippet &S) const;

private:
  /// A channel's result for one snippet.
  struct Outcome {
    std::vector<double> Values;
    /// Over all runs.
    std::vector<double> Validation;
    uint64_t LostSamples = 0, Throttles = 0;

    void keepLower(ArrayRef<Reading> Readings, AggregationMode Mode);
  };
  struct Job {
    const Snippet *Code;
    Benchmark *Record;
    /// By channel.
    std::vector<Outcome> Outcomes;
  };

  BenchmarkRunner(const CodeWriter &Writer, const RunnerOptions &Opts);

  uint64_t countIterations(const Snippet &S) const;
  Benchmark describe(BenchmarkMode Mode, const Snippet &S) const;
  Expected<Workload> fit(const Snippet &S, unsigned Shrink);
  Expected<Workload> prepare(const Snippet &S, const Layout &How,
                             unsigned Shrink);
  Error measure(ArrayRef<Job *> Jobs, const Layout &How, unsigned Shrink);
  Expected<double> measureChain(ArrayRef<MCInst> Chain);
  Expected<double> measurePartner(const Partner &P);
  Error report(Job &J);

  const CodeWriter &Writer;
  RunnerOptions Opts;
  SmallVector<Layout, 2> Layouts;
  std::unique_ptr<Instruments> Tools;
  /// By opcode.
  std::map<unsigned, double> PartnerLatencies;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_BENCHMARKRUNNER_H
