//===- Progress.cpp - Shows how far a sweep is ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Progress.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::exegesis;

Progress::Progress(size_t Total, bool WasAskedFor)
    : Total(Total),
      HasBar(errs().is_displayed() && (WasAskedFor || Total > 256)),
      HasLines(WasAskedFor && !HasBar) {}

void Progress::clear() {
  if (std::exchange(IsBarShown, false))
    errs() << "\r\x1b[K";
}

void Progress::show(size_t Done) {
  constexpr size_t Width = 40;
  if ((!HasBar && !HasLines) || !Done)
    return;
  std::chrono::duration<double> Elapsed =
      std::chrono::steady_clock::now() - Start;
  unsigned Left = Elapsed.count() * (Total - Done) / Done;
  clear();
  if (HasBar) {
    std::string Bar(Width * Done / Total, '#');
    errs() << '[' << left_justify(Bar, Width) << "] ";
    IsBarShown = true;
  }
  errs() << format("Processing... %3zu%%, ETA %02u:%02u", 100 * Done / Total,
                   Left / 60, Left % 60)
         << (HasBar ? "" : "\n");
}
