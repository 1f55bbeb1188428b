//===- Fuzzer.h - What the fuzzers share ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_FUZZERS_FUZZER_H
#define LLVM_FUZZERS_FUZZER_H

#include "llvm/ToolSupport/InputFile.h"

namespace llvm::perf {

/// Whether \p Result has a value. To refuse an input is no fault.
template <typename T> bool accepted(Expected<T> &Result) {
  return !errorToBool(Result.takeError());
}

inline std::unique_ptr<MemoryBuffer> asFile(const uint8_t *Data, size_t Size) {
  return MemoryBuffer::getMemBufferCopy(
      StringRef(reinterpret_cast<const char *>(Data), Size), "fuzz");
}

/// The input as a reader of text gets it, or null if none would.
inline std::unique_ptr<MemoryBuffer> asTextFile(const uint8_t *Data,
                                                size_t Size) {
  return expectedToStdOptional(decodeText(asFile(Data, Size)))
      .value_or(nullptr);
}

} // namespace llvm::perf

#endif // LLVM_FUZZERS_FUZZER_H
