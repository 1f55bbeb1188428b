//===- AssemblyFuzzer.cpp -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Has llvm-mca read assembly, with its markers, directives and instrument
// annotations.
//
//===----------------------------------------------------------------------===//

#include "ProgramFuzzer.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  llvm::mca::fuzzProgram(Data, Size, llvm::mca::InputFormat::Assembly);
  return 0;
}
