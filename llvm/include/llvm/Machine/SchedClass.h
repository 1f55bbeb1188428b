//===- SchedClass.h - Scheduling classes ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_MACHINE_SCHEDCLASS_H
#define LLVM_MACHINE_SCHEDCLASS_H

#include "llvm/Machine/Machine.h"

namespace llvm::perf {

/// Follows variants from \p ClassID until a plain class is reached. Returns 0
/// if the model has no variant for \p Inst.
unsigned resolveSchedClass(const Machine &M, const MCInst &Inst,
                           unsigned ClassID);

/// The same, starting from the class of the instruction's opcode.
unsigned resolveSchedClass(const Machine &M, const MCInst &Inst);

} // namespace llvm::perf

#endif // LLVM_MACHINE_SCHEDCLASS_H
