//===- ObjectFile.h - To and from object files ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_OBJECTFILE_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_OBJECTFILE_H

#include "Target/Encoder.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace llvm::exegesis {

/// Writes an object file whose only function, `foo`, is \p Code.
void writeObject(const perf::Machine &M, ArrayRef<uint8_t> Code,
                 raw_pwrite_stream &OS);

/// The machine code of the assembly \p Text, which may use labels, macros and
/// directives but no outside symbol. Errors give the file and line.
Expected<Bytes> assembleText(const perf::Machine &M, MemoryBufferRef Text);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_OBJECTFILE_H
