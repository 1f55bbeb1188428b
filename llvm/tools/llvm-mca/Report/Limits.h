//===- Limits.h - What bounds a loop's speed ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef REPORT_LIMITS_H
#define REPORT_LIMITS_H

#include "Model/Block.h"
#include "Report/Verdict.h"

namespace llvm::mca {

/// The slowest chain, the busiest resource and the dispatch width, tightest
/// first. \p Text has the instructions as printed.
std::vector<Limit> findLimits(const Block &Code, unsigned DispatchWidth,
                              ArrayRef<std::string> Text);

} // namespace llvm::mca

#endif // REPORT_LIMITS_H
