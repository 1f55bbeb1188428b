//===- Annotations.h - The LLVM-EXEGESIS- comments of a snippet -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_ANNOTATIONS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_ANNOTATIONS_H

#include "Snippet/Snippet.h"
#include "Target/CodeWriter.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace llvm::exegesis {

/// Fills in the initial values, memory, address and loop register of \p S. Each
/// bad annotation is an error with its line; unknown ones add to \p Warnings.
Error readAnnotations(const CodeWriter &Writer, MemoryBufferRef Text,
                      Snippet &S, std::vector<std::string> &Warnings);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_ANNOTATIONS_H
