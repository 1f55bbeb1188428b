//===- SnippetFile.h - A snippet that the user wrote ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_SNIPPETFILE_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_SNIPPETFILE_H

#include "Snippet/Snippet.h"
#include "Target/CodeWriter.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace llvm::exegesis {

/// Reads annotated assembly from \p Text, which is decoded and ends in a null.
Expected<Snippet> readSnippetFile(const CodeWriter &Writer,
                                  MemoryBufferRef Text,
                                  std::vector<std::string> &Warnings);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_SNIPPETFILE_H
