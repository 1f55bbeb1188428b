//===- BaselineFuzzer.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Has llvm-mca read one of its own JSON reports, as the baseline of a
// comparison.
//
//===----------------------------------------------------------------------===//

#include "Input/SavedReport.h"
#include "ProgramFuzzer.h"

using namespace llvm;
using namespace llvm::mca;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::unique_ptr<MemoryBuffer> File = perf::asFile(Data, Size);
  if (!looksLikeSavedReport(File->getBuffer()))
    return 0;
  Diagnostics Messages;
  if (auto Saved = readSavedReport(*File, {}, Messages); perf::accepted(Saved))
    walkProgram(*Saved->File);
  return 0;
}
