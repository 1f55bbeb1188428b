//===- Benchmark.cpp ------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Benchmark/Benchmark.h"

using namespace llvm;
using namespace llvm::exegesis;

static constexpr StringLiteral ModeNames[] = {"latency", "inverse_throughput",
                                              "uops"};

static constexpr StringLiteral EventNames[NumValidationEvents] = {
    "instructions-retired",        "l1d-cache-load-misses",
    "l1d-cache-store-misses",      "l1i-cache-load-misses",
    "data-tlb-load-misses",        "data-tlb-store-misses",
    "instruction-tlb-load-misses", "branch-prediction-misses"};

template <typename Enum>
static std::optional<Enum> findByName(ArrayRef<StringLiteral> Names,
                                      StringRef Name) {
  for (auto [Index, Known] : enumerate(Names))
    if (Name.equals_insensitive(Known))
      return static_cast<Enum>(Index);
  return std::nullopt;
}

StringRef exegesis::getName(BenchmarkMode Mode) {
  return ModeNames[static_cast<unsigned>(Mode)];
}

std::optional<BenchmarkMode> exegesis::parseBenchmarkMode(StringRef Name) {
  return findByName<BenchmarkMode>(ModeNames, Name);
}

StringRef exegesis::getName(ValidationEvent Event) {
  return EventNames[static_cast<unsigned>(Event)];
}

std::optional<ValidationEvent> exegesis::parseValidationEvent(StringRef Name) {
  return findByName<ValidationEvent>(EventNames, Name);
}
