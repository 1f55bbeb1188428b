//===- Session.h - What every measuring command sets up -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_SESSION_H
#define LLVM_TOOLS_LLVM_EXEGESIS_SESSION_H

#include "MeasureOptions.h"

namespace llvm::exegesis {

/// Thousands of snippets get shorter samples than a few do.
inline constexpr double SweepSampleCycles = 6000;

struct Session {
  std::unique_ptr<perf::Machine> Machine;
  std::unique_ptr<CodeWriter> Writer;
  std::unique_ptr<OpcodePolicy> Policy;

  static Expected<Session> create(perf::MachineSpec Spec,
                                  const MeasureOptions &Opts);

  /// The opcodes that -opcode-index or -opcode-name asks for.
  Expected<std::vector<unsigned>>
  selectOpcodes(const MeasureOptions &Opts) const;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_SESSION_H
