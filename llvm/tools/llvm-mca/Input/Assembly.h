//===- Assembly.h - Reading assembly text ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_ASSEMBLY_H
#define INPUT_ASSEMBLY_H

#include "Input/Program.h"

namespace llvm::mca {

struct AssemblyOptions {
  enum { Stop, Report, SkipLine } OnError = Report;
  bool Instruments = true;
  /// The syntax variant to start in, if not the target's default.
  std::optional<unsigned> Syntax;
  /// The CPU to parse for, if the one to simulate could refuse instructions.
  const perf::Machine *Dialect = nullptr;
  /// Where functions start, as byte offsets, if labels do not tell.
  std::vector<std::pair<size_t, std::string>> Functions;
};

/// Keeps its own copy of \p Text.
Expected<std::unique_ptr<Program>>
readAssembly(MemoryBufferRef Text, std::unique_ptr<perf::Machine> CPU,
             const AssemblyOptions &Options, Diagnostics &Messages);

} // namespace llvm::mca

#endif // INPUT_ASSEMBLY_H
