//===- Isolated.h - Runs a step that its input could crash ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_ISOLATED_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_ISOLATED_H

#include "Target/Encoder.h"

namespace llvm::exegesis {

/// Runs \p Step in a child process with limited time and memory, and without
/// standard input or output. LLVM's assembler can be made to recurse, expand or
/// print without bound. Gives no value if the child did not finish.
Expected<std::optional<Bytes>>
runIsolated(function_ref<Expected<Bytes>()> Step);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_ISOLATED_H
