//===- Progress.h - Shows how far a sweep is ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_PROGRESS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_PROGRESS_H

#include "llvm/ADT/StringRef.h"
#include <chrono>

namespace llvm::exegesis {

/// Writes to standard error: a bar on a terminal, otherwise lines if asked to.
class Progress {
public:
  Progress(size_t Total, bool WasAskedFor);
  ~Progress() { clear(); }

  bool hasBar() const { return HasBar; }
  void show(size_t Done);
  /// Makes way for other output.
  void clear();

private:
  size_t Total;
  bool HasBar, HasLines;
  bool IsBarShown = false;
  std::chrono::steady_clock::time_point Start =
      std::chrono::steady_clock::now();
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_PROGRESS_H
