//===- ResultWriter.h - Saves results as they come ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_RESULTWRITER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_RESULTWRITER_H

#include "Measure/Sweep.h"

namespace llvm::exegesis {

/// Appends whole records, so that the file is valid whenever the run ends. An
/// existing file is left alone until there is a record to replace it with.
class ResultWriter {
public:
  /// \p Path may be "-".
  static Expected<std::unique_ptr<ResultWriter>>
  create(StringRef Path, ArrayRef<std::string> Inputs, const perf::Machine &M);

  Error write(ArrayRef<Benchmark> Records);

private:
  ResultWriter(StringRef Path, const perf::Machine &M) : Path(Path), M(M) {}

  std::string Path;
  const perf::Machine &M;
  std::optional<raw_fd_ostream> Stream;
};

/// Writes each function that it is given to an object file of its own.
class ObjectDumper {
public:
  /// Later files are named like \p Path, with a number. If it is empty, they
  /// are temporary files.
  ObjectDumper(StringRef Path, ArrayRef<std::string> OtherFiles,
               const perf::Machine &M)
      : Path(Path), OtherFiles(OtherFiles), M(M) {}

  /// Returns the file's name.
  Expected<std::string> dump(ArrayRef<uint8_t> Function);

private:
  std::string Path;
  std::vector<std::string> OtherFiles;
  const perf::Machine &M;
  unsigned Count = 0;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_RESULTWRITER_H
