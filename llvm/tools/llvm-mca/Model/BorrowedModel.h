//===- BorrowedModel.h - CPUs that use another's scheduling model ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MODEL_BORROWEDMODEL_H
#define MODEL_BORROWEDMODEL_H

#include "llvm/Machine/Machine.h"

namespace llvm::mca {

/// The CPU that \p CPU's model was written for, unless that is this one under
/// any of its names.
std::optional<StringRef> findModelOwner(const perf::Machine &CPU);

} // namespace llvm::mca

#endif // MODEL_BORROWEDMODEL_H
