//===- OutputFile.h - Writing without loss --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLSUPPORT_OUTPUTFILE_H
#define LLVM_TOOLSUPPORT_OUTPUTFILE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"
#include <optional>

namespace llvm::perf {

/// Fails if \p Output is, by any name, one of \p Inputs.
Error checkNotAnInput(StringRef Output, ArrayRef<std::string> Inputs);

/// An output that replaces an existing file only when commit() succeeds.
/// Standard output ("-"), pipes and devices are written directly.
class OutputFile {
public:
  static Expected<std::unique_ptr<OutputFile>>
  open(StringRef Path, ArrayRef<std::string> Inputs);
  ~OutputFile();

  raw_fd_ostream &os() { return *Stream; }

  /// Reports any write that failed, such as on a full disk.
  Error commit();

private:
  OutputFile() = default;

  std::string Path;
  std::optional<sys::fs::TempFile> Temporary;
  std::optional<raw_fd_ostream> Stream;
};

} // namespace llvm::perf

#endif // LLVM_TOOLSUPPORT_OUTPUTFILE_H
