//===- ProgramFuzzer.h - What llvm-mca's fuzzers share --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_FUZZERS_PROGRAMFUZZER_H
#define LLVM_FUZZERS_PROGRAMFUZZER_H

#include "Fuzzer.h"
#include "Input/Input.h"
#include "Input/Loops.h"

namespace llvm::mca {

/// Programs decode lazily, so reading one is not enough to exercise its reader.
inline void walkProgram(const Program &File) {
  for (const Region &R : File.Regions) {
    File.skippedIn(R);
    Excerpt Code = File.read(R.Parts);
    for (const Statement &S : Code.Statements) {
      File.locate(S.Extent.Begin);
      File.sourceText(S);
    }
  }
  for (const Routine &Function : File.Routines)
    findInnermostLoops(*File.CPU, File.read(Function.Extent).Statements);
}

inline void fuzzProgram(const uint8_t *Data, size_t Size, InputFormat Format) {
  std::unique_ptr<MemoryBuffer> File = perf::asFile(Data, Size);
  InputOptions Options;
  // The size picks the options, so that a finding replays with the same ones.
  Options.Format = Size % 4 ? Format : InputFormat::Auto;
  Options.SkipParseFailures = Size % 3;
  Diagnostics Messages;
  if (auto Read = readProgram(*File, Options, Messages); perf::accepted(Read))
    walkProgram(**Read);
}

} // namespace llvm::mca

#endif // LLVM_FUZZERS_PROGRAMFUZZER_H
