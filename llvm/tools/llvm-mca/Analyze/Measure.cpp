//===- Measure.cpp - Running regions on this machine ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analyze/Subject.h"

namespace llvm::mca {

Error measureRegions(Subject &S) {
  return createStringError("not yet");
}

} // namespace llvm::mca
