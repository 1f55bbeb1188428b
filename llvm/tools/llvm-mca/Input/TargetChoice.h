//===- TargetChoice.h - Which target and CPU a file is analysed for -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_TARGETCHOICE_H
#define INPUT_TARGETCHOICE_H

#include "Input/Program.h"

namespace llvm::mca {

/// What a file says of its target. Any part may be unknown.
struct TargetHint {
  Triple::ArchType Arch = Triple::UnknownArch;
  /// If known in more detail than Arch.
  std::string TripleName;
  /// Its comments and relocations are spelled differently from ELF's.
  bool IsMachO = false;
};

bool isMachOAssembly(StringRef Text);

/// Looks for the marks that compilers and disassemblers leave.
TargetHint guessTarget(StringRef Text);

/// What the user asked for wins over the hint, and the hint over the host.
/// Fails if the CPU has no scheduling model.
Expected<std::unique_ptr<perf::Machine>>
chooseMachine(const perf::MachineSpec &Asked, const TargetHint &Hint,
              Diagnostics &Messages);

/// The same CPU with \p Features, and with any others that let it decode and
/// parse code that was built for a more capable one.
Expected<std::unique_ptr<perf::Machine>>
withAllInstructions(const perf::Machine &CPU, StringRef Features,
                    StringRef TripleName = "");

/// The features of \p Actual that \p Base lacks, as for -mattr.
std::string listExtraFeatures(const MCSubtargetInfo &Base,
                              const MCSubtargetInfo &Actual);

} // namespace llvm::mca

#endif // INPUT_TARGETCHOICE_H
