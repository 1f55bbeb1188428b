//===- Instruments.h - The counters that a mode needs ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_INSTRUMENTS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_INSTRUMENTS_H

#include "Benchmark/Benchmark.h"
#include "Measure/Aggregation.h"
#include "Measure/ClockCounter.h"
#include "Measure/Sampler.h"

namespace llvm::exegesis {

enum class CounterKind { Auto, Perf, Clock };

struct InstrumentOptions {
  CounterKind Kind = CounterKind::Auto;
  /// Zero for no LBR.
  uint64_t LBRPeriod = 0;
  std::vector<ValidationEvent> Validation;
  /// Run snippets, but measure nothing.
  bool Dummy = false;
  SandboxOptions Sandbox;
};

/// One quantity to measure.
struct Channel {
  /// Empty for the cycles of the latency and throughput modes.
  std::string Key;
  Counter *Source;
  AggregationMode DefaultAggregation;
  bool MustAgree = false;
};

/// A sandbox and the counters that watch it.
class Instruments {
public:
  static Expected<std::unique_ptr<Instruments>>
  create(const perf::Machine &M, bool CountsMicroOps,
         const InstrumentOptions &Opts);

  /// Empty with dummy counters.
  ArrayRef<Channel> channels() const { return Channels; }
  /// Gives one value of cycles for a run, whatever the channels are.
  Channel plainCycles();
  ClockCounter &clock() { return Clock; }
  bool usesClock() const {
    return !Channels.empty() && Channels.front().Source == &Clock;
  }

private:
  explicit Instruments(std::unique_ptr<Sandbox> Box)
      : Box(std::move(Box)), Clock(*this->Box) {}

  Error addCycles(const perf::Machine &M, const InstrumentOptions &Opts);
  Error addHardwareCycles(const perf::Machine &M,
                          const InstrumentOptions &Opts);
  Error addMicroOps(const perf::Machine &M, const InstrumentOptions &Opts);

  std::unique_ptr<Sandbox> Box;
  ClockCounter Clock;
  std::vector<std::unique_ptr<Counter>> Counters;
  std::vector<Channel> Channels;
  bool HasHardwareCycles = false;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_INSTRUMENTS_H
