//===- PerfDataFuzzer.cpp - Fuzzes the perf.data reader -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"
#include "Measure/BlockProfile.h"

using namespace llvm;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  Expected<exegesis::BlockProfile> Profile =
      exegesis::profileBlocks({Data, Size});
  if (perf::accepted(Profile) && Profile->Blocks.empty())
    report_fatal_error("an empty profile was accepted");
  return 0;
}
