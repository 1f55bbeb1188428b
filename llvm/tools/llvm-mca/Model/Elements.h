//===- Elements.h - How much work one iteration does ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MODEL_ELEMENTS_H
#define MODEL_ELEMENTS_H

#include "Input/Program.h"

namespace llvm::mca {

/// The array elements that an iteration moves on by, if its strides and access
/// sizes tell. Where arrays differ, as in RGB to grey, the smallest count wins.
std::optional<double> inferElementsPerIteration(const perf::Machine &CPU,
                                                ArrayRef<Statement> Loop);

} // namespace llvm::mca

#endif // MODEL_ELEMENTS_H
