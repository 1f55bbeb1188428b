//===- X87Forms.h - The x87 register stack --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_X87FORMS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_X87FORMS_H

#include "Target/Encoder.h"
#include "Target/InstForm.h"
#include "Target/NameSet.h"

namespace llvm::exegesis::x86 {

/// LLVM describes the stack only for its x87 pseudo-instructions. This gives
/// the real ones a stack of normal numbers, and keeps its depth constant.
class X87Forms {
public:
  explicit X87Forms(const Encoder &Enc) : Enc(Enc) {}

  /// Does nothing to other instructions.
  void refine(InstForm &Form) const;

private:
  const Encoder &Enc;
  const NameSet UpdatesTop =
      "{ADD,SUB,SUBR,MUL,DIV,DIVR}_F{ST0r,32m,64m,I16m,I32m} {ABS,CHS,SQRT}_F "
      "CMOV*_F F{2XM1,COS,SIN,PREM,PREM1,RNDINT,SCALE}";
  const NameSet UpdatesOperand = "*_F{,P}rST0";
  const NameSet Pushes = "{,I}LD_F* FBLDm FLD{L*,PI} F{PTAN,SINCOS,XTRACT}";
  const NameSet Pops =
      "*_FP* *_FIPr COMP_* F{,I}COMP* FBSTPm F{PATAN,YL2X*,FREEP}";
};

} // namespace llvm::exegesis::x86

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_X87FORMS_H
