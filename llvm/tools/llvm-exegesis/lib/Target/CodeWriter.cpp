//===- CodeWriter.cpp - The code around a snippet -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/CodeWriter.h"

using namespace llvm;
using namespace llvm::exegesis;

Expected<std::unique_ptr<CodeWriter>>
CodeWriter::create(const perf::Machine &M) {
  switch (M.triple().getArch()) {
  case Triple::x86_64:
    return createX86CodeWriter(M);
  case Triple::aarch64:
    return createAArch64CodeWriter(M);
  default:
    return createStringError("cannot make snippets for '" + M.triple().str() +
                             "': only x86-64 and AArch64 are supported");
  }
}
