//===- LBRProfileCommand.h - The lbr-profile mode -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LBRPROFILECOMMAND_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LBRPROFILECOMMAND_H

#include "Options.h"

namespace llvm::exegesis {

/// Returns the exit status.
Expected<int> runLBRProfile(const Options &Shared);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LBRPROFILECOMMAND_H
