//===- Version.h - The --version text -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLSUPPORT_VERSION_H
#define LLVM_TOOLSUPPORT_VERSION_H

#include "llvm/Support/raw_ostream.h"

namespace llvm::perf {

/// For cl::SetVersionPrinter. Lists the targets registered so far.
void printVersion(raw_ostream &OS);

} // namespace llvm::perf

#endif // LLVM_TOOLSUPPORT_VERSION_H
