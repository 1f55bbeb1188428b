//===- ProfileCommand.h - The profile mode --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_PROFILECOMMAND_H
#define LLVM_TOOLS_LLVM_EXEGESIS_PROFILECOMMAND_H

#include "Options.h"

namespace llvm::exegesis {

/// Returns the exit status.
Expected<int> runProfile(const Options &Shared);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_PROFILECOMMAND_H
