//===- ProfileFuzzer.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads a CPU profile. What was read must survive being written and read again.
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"
#include "llvm/Profile/Profile.h"

using namespace llvm;
using namespace llvm::perf;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::unique_ptr<MemoryBuffer> File = asTextFile(Data, Size);
  if (!File)
    return 0;
  Expected<Profile> Read = readProfile(*File);
  if (!accepted(Read))
    return 0;
  std::string Text;
  raw_string_ostream OS(Text);
  writeProfile(OS, *Read);
  if (Error E = readProfile(MemoryBufferRef(Text, "written")).takeError())
    report_fatal_error(std::move(E));
  return 0;
}
