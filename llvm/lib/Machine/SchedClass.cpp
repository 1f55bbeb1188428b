//===- SchedClass.cpp - Scheduling classes --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Machine/SchedClass.h"

using namespace llvm;

unsigned perf::resolveSchedClass(const Machine &M, const MCInst &Inst,
                                 unsigned ClassID) {
  const MCSchedModel &Model = M.schedModel();
  while (ClassID && Model.getSchedClassDesc(ClassID)->isVariant())
    ClassID = M.subtarget().resolveVariantSchedClass(
        ClassID, &Inst, &M.instrInfo(), Model.getProcessorID());
  return ClassID;
}

unsigned perf::resolveSchedClass(const Machine &M, const MCInst &Inst) {
  return resolveSchedClass(M, Inst,
                           M.instrInfo().get(Inst.getOpcode()).getSchedClass());
}
