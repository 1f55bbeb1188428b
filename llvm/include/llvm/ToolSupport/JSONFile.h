//===- JSONFile.h - Reading users' JSON -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLSUPPORT_JSONFILE_H
#define LLVM_TOOLSUPPORT_JSONFILE_H

#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace llvm::perf {

/// json::parse, with errors that name the file and a limit on nesting. Objects
/// and lists under a key that \p IsUnused accepts are read as empty: LLVM's
/// objects take fifty times the space of their text.
Expected<json::Value>
parseJSONFile(MemoryBufferRef Text,
              function_ref<bool(StringRef)> IsUnused = nullptr);

} // namespace llvm::perf

#endif // LLVM_TOOLSUPPORT_JSONFILE_H
