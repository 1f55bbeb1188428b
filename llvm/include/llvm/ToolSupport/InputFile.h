//===- InputFile.h - Reading users' files ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLSUPPORT_INPUTFILE_H
#define LLVM_TOOLSUPPORT_INPUTFILE_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace llvm::perf {

/// Reads \p Path, or standard input for "-". Errors name the file.
Expected<std::unique_ptr<MemoryBuffer>> readFile(StringRef Path);

/// Returns \p File as UTF-8 without a byte-order mark, with LF line ends and a
/// final newline. A file that is already so is not copied.
Expected<std::unique_ptr<MemoryBuffer>>
decodeText(std::unique_ptr<MemoryBuffer> File);

/// readFile, then decodeText.
Expected<std::unique_ptr<MemoryBuffer>> readTextFile(StringRef Path);

} // namespace llvm::perf

#endif // LLVM_TOOLSUPPORT_INPUTFILE_H
