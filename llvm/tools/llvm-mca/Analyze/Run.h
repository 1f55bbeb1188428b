//===- Run.h - Analysing every region of every input ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ANALYZE_RUN_H
#define ANALYZE_RUN_H

#include "Analyze/Subject.h"

namespace llvm::mca {

struct RunResult {
  /// Some region could not be analysed. The others were still written.
  bool Failed = false;
  std::vector<std::string> GateFailures;
};

/// Writes the report to \p OS, and hands messages to \p Tell as they arise.
/// Both are the same for any number of threads.
RunResult analyzeAll(ArrayRef<Subject> Subjects, const Options &Opts,
                     raw_fd_ostream &OS,
                     function_ref<void(const Diagnostics &)> Tell);

} // namespace llvm::mca

#endif // ANALYZE_RUN_H
