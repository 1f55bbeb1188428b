//===- Report.cpp - What the analysis of a region found -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Report.h"

namespace llvm::mca {

WaitTimes Timeline::totalWaits() const {
  WaitTimes Total;
  for (const WaitTimes &W : Waits) {
    Total.Executions += W.Executions;
    Total.InQueue += W.InQueue;
    Total.InQueueWhileReady += W.InQueueWhileReady;
    Total.UntilRetire += W.UntilRetire;
  }
  return Total;
}

} // namespace llvm::mca
