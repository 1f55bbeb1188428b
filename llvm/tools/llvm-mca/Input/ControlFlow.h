//===- ControlFlow.h - Where an instruction can lead ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_CONTROLFLOW_H
#define INPUT_CONTROLFLOW_H

#include "llvm/MC/MCInst.h"
#include "llvm/Machine/Machine.h"

namespace llvm::mca {

/// A jump, conditional or not, whose target is written in the instruction.
bool isDirectBranch(const perf::Machine &CPU, const MCInst &Inst);

/// Whether the next instruction can run after this one. Calls return.
bool fallsThrough(const perf::Machine &CPU, const MCInst &Inst);

} // namespace llvm::mca

#endif // INPUT_CONTROLFLOW_H
