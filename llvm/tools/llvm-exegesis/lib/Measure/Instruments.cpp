//===- Instruments.cpp - The counters that a mode needs -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/Instruments.h"
#include "Measure/LBRCounter.h"
#include "Measure/PerfCounter.h"
#include "Measure/PerfHelper.h"
#include "Target/EventTable.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace llvm::exegesis;

static std::vector<EventCode> encodeValidation(const InstrumentOptions &Opts) {
  std::vector<EventCode> Codes;
  for (ValidationEvent Event : Opts.Validation)
    Codes.push_back(getGenericEvent(Event));
  return Codes;
}

/// Another CPU's event numbers would count something else here.
static Expected<std::vector<EventCode>> encode(StringRef Sum,
                                               const CPUEvents &Row) {
  return encodeEvents(Sum,
                      &Row == findEvents(sys::getHostCPUName()) ? Row.PMU : "");
}

Expected<std::unique_ptr<Instruments>>
Instruments::create(const perf::Machine &M, bool CountsMicroOps,
                    const InstrumentOptions &Opts) {
  if (Error E = Sandbox::checkHost(M.triple()))
    return createStringError(
        toString(std::move(E)) +
        "; -benchmark-phase=assemble-measured-code stops before running");
  Expected<std::unique_ptr<Sandbox>> Box = Sandbox::create(Opts.Sandbox);
  if (!Box)
    return Box.takeError();
  std::unique_ptr<Instruments> Result(new Instruments(std::move(*Box)));
  if (Opts.Dummy)
    return std::move(Result);
  if (!CountsMicroOps) {
    if (Error E = Result->addCycles(M, Opts))
      return std::move(E);
  } else if (Error E = Result->addMicroOps(M, Opts)) {
    return createStringError(
        "uops mode needs hardware counters: " + toString(std::move(E)) +
        "; latency and inverse_throughput work without them");
  }
  return std::move(Result);
}

Channel Instruments::plainCycles() {
  // The clock errs to either side, so the least of its readings is too low.
  return HasHardwareCycles ? Channels.front()
                           : Channel{"", &Clock, AggregationMode::Median, true};
}

Error Instruments::addHardwareCycles(const perf::Machine &M,
                                     const InstrumentOptions &Opts) {
  std::vector<EventCode> Terms = {getGenericCycles()};
  if (const CPUEvents *Row = findEvents(M.cpu()))
    Terms = expectedToOptional(encode(Row->Cycles, *Row)).value_or(Terms);
  auto Cycles =
      PerfCounter::create(*Box, &Clock, Terms, encodeValidation(Opts));
  if (!Cycles)
    return Cycles.takeError();
  if (Opts.Kind == CounterKind::Auto && Opts.Validation.empty())
    if (Error E = (*Cycles)->checkAdvances())
      return E;
  Channels.push_back({"", Cycles->get(), AggregationMode::Min});
  Counters.push_back(std::move(*Cycles));
  HasHardwareCycles = true;
  return Error::success();
}

Error Instruments::addCycles(const perf::Machine &M,
                             const InstrumentOptions &Opts) {
  if (Opts.LBRPeriod) {
    if (Error E = LBRCounter::create(*Box, Opts.LBRPeriod)
                      .moveInto(Counters.emplace_back()))
      return E;
    Channels.push_back({"", Counters.back().get(), AggregationMode::Min});
    return Error::success();
  }
  if (Opts.Kind != CounterKind::Clock) {
    Error E = addHardwareCycles(M, Opts);
    if (!E)
      return E;
    if (Opts.Kind == CounterKind::Perf || !Opts.Validation.empty())
      return createStringError(
          "cannot use hardware counters: " + toString(std::move(E)) +
          "; -counter=clock needs none, but has no validation counters");
    consumeError(std::move(E));
  }
  Channels.push_back(plainCycles());
  return Error::success();
}

Error Instruments::addMicroOps(const perf::Machine &M,
                               const InstrumentOptions &Opts) {
  // The lack of any counter is the likeliest cause, and the one to name.
  if (Error E =
          PerfEvent::openLeader(getGenericCycles(), Box->pid()).takeError())
    return E;
  const CPUEvents *Row = findEvents(M.cpu());
  if (!Row || Row->MicroOps.empty())
    return createStringError("no micro-op events are known for " + M.cpu());
  std::vector<CPUEvents::Port> Wanted = Row->Ports;
  Wanted.push_back({MicroOpsKey.str(), Row->MicroOps.str()});
  for (const auto &[Key, Event] : Wanted) {
    Expected<std::vector<EventCode>> Terms = encode(Event, *Row);
    if (!Terms)
      return Terms.takeError();
    if (Error E =
            PerfCounter::create(*Box, nullptr, *Terms, encodeValidation(Opts))
                .moveInto(Counters.emplace_back()))
      return E;
    // What one port loses in a run another gains, so minima would not add up.
    Channels.push_back({Key, Counters.back().get(), AggregationMode::Median});
  }
  return Error::success();
}
