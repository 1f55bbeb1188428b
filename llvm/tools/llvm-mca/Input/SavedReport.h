//===- SavedReport.h - A JSON report as an input --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_SAVEDREPORT_H
#define INPUT_SAVEDREPORT_H

#include "Input/Input.h"
#include "llvm/ADT/StringMap.h"

namespace llvm::mca {

/// The FormatVersion of the JSON reports that this release writes.
constexpr int ReportFormatVersion = 1;

/// A report holds its instructions, so it is analysed afresh like any input,
/// and both sides of a comparison always use the same model.
struct SavedReport {
  std::unique_ptr<Program> File;
  /// The options that it was made with, such as "-dispatch". Flags are 0 or 1.
  StringMap<unsigned> Parameters;
};

/// Takes the file's bytes, in any encoding.
bool looksLikeSavedReport(StringRef Contents);

/// The report's own target and CPU take the place of those in \p Options.
Expected<SavedReport> readSavedReport(MemoryBufferRef File,
                                      const InputOptions &Options,
                                      Diagnostics &Messages);

} // namespace llvm::mca

#endif // INPUT_SAVEDREPORT_H
