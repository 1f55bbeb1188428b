//===- AnnotationsFuzzer.cpp - Fuzzes a snippet's annotations -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"
#include "Snippet/Annotations.h"

using namespace llvm;
using namespace llvm::exegesis;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  static const auto M =
      cantFail(perf::Machine::create({"x86_64-linux-gnu", "znver4"}));
  static const auto Writer = cantFail(CodeWriter::create(*M));
  std::unique_ptr<MemoryBuffer> File = perf::asTextFile(Data, Size);
  Snippet S;
  std::vector<std::string> Warnings;
  if (!File || errorToBool(readAnnotations(*Writer, *File, S, Warnings)))
    return 0;
  Bytes SetUp;
  Writer->setRegisters(S.InitialValues, SetUp);
  return 0;
}
