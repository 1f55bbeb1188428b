//===- Elements.h - How much work one iteration does ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MODEL_ELEMENTS_H
#define MODEL_ELEMENTS_H

#include "Input/Program.h"
#include "Report/Verdict.h"

namespace llvm::mca {

/// From the loop's strides and access sizes, or if it walks no array, from how
/// far it was unrolled.
Progress inferProgress(const perf::Machine &CPU, ArrayRef<Statement> Loop);

/// The size of the scalars that \p Code loads, or zero unless there is just
/// one. After a vector loop, those are the elements that it left over.
unsigned findScalarBytes(const perf::Machine &CPU, ArrayRef<Statement> Code);

} // namespace llvm::mca

#endif // MODEL_ELEMENTS_H
