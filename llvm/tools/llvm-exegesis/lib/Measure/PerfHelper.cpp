//===- PerfHelper.cpp - Event names to event codes ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/PerfHelper.h"
#include "llvm/ADT/StringExtras.h"
#include <cstdlib>
#include <perfmon/pfmlib_perf_event.h>

using namespace llvm;
using namespace llvm::exegesis;

static int initializeLibrary() {
  // Lets "pmu::event" name a PMU on a CPU that is newer than the library.
  static const int Status =
      (setenv("LIBPFM_ENCODE_INACTIVE", "1", 0), pfm_initialize());
  return Status;
}

static int encode(const std::string &Name, EventCode &Code) {
  perf_event_attr Attributes = {};
  Attributes.size = sizeof(Attributes);
  pfm_perf_encode_arg_t Argument = {};
  Argument.size = sizeof(Argument);
  Argument.attr = &Attributes;
  int Status = initializeLibrary();
  if (Status == PFM_SUCCESS)
    Status = pfm_get_os_event_encoding(Name.c_str(), PFM_PLM3,
                                       PFM_OS_PERF_EVENT, &Argument);

  Code = {Attributes.type, Attributes.config, Attributes.config1,
          Attributes.config2};
  return Status;
}

Expected<std::vector<EventCode>> exegesis::encodeEvents(StringRef Sum,
                                                        StringRef OtherPMU) {
  std::vector<EventCode> Codes;
  for (StringRef Term : split(Sum, '+')) {
    std::string Name = Term.trim().str();
    int Status = encode(Name, Codes.emplace_back());
    if (Status != PFM_SUCCESS && !OtherPMU.empty())
      Status = encode((OtherPMU + "::" + Name).str(), Codes.back());
    if (Status != PFM_SUCCESS)
      return createStringError("libpfm4 cannot encode '" + Name +
                               "' for this machine: " + pfm_strerror(Status));
  }
  return Codes;
}

EventCode exegesis::getGenericCycles() {
  return {PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES};
}

EventCode exegesis::getGenericBranches() {
  return {PERF_TYPE_HARDWARE, PERF_COUNT_HW_BRANCH_INSTRUCTIONS};
}

EventCode exegesis::getGenericEvent(ValidationEvent Event) {
  auto Misses = [](uint64_t Cache, uint64_t Operation) {
    return EventCode{PERF_TYPE_HW_CACHE,
                     Cache | Operation << 8 |
                         PERF_COUNT_HW_CACHE_RESULT_MISS << 16};
  };
  switch (Event) {
  case ValidationEvent::InstructionsRetired:
    return {PERF_TYPE_HARDWARE, PERF_COUNT_HW_INSTRUCTIONS};
  case ValidationEvent::BranchPredictionMiss:
    return {PERF_TYPE_HARDWARE, PERF_COUNT_HW_BRANCH_MISSES};
  case ValidationEvent::L1DCacheLoadMiss:
    return Misses(PERF_COUNT_HW_CACHE_L1D, PERF_COUNT_HW_CACHE_OP_READ);
  case ValidationEvent::L1DCacheStoreMiss:
    return Misses(PERF_COUNT_HW_CACHE_L1D, PERF_COUNT_HW_CACHE_OP_WRITE);
  case ValidationEvent::L1ICacheLoadMiss:
    return Misses(PERF_COUNT_HW_CACHE_L1I, PERF_COUNT_HW_CACHE_OP_READ);
  case ValidationEvent::DataTLBLoadMiss:
    return Misses(PERF_COUNT_HW_CACHE_DTLB, PERF_COUNT_HW_CACHE_OP_READ);
  case ValidationEvent::DataTLBStoreMiss:
    return Misses(PERF_COUNT_HW_CACHE_DTLB, PERF_COUNT_HW_CACHE_OP_WRITE);
  case ValidationEvent::InstructionTLBLoadMiss:
    return Misses(PERF_COUNT_HW_CACHE_ITLB, PERF_COUNT_HW_CACHE_OP_READ);
  }
  llvm_unreachable("unknown validation event");
}
