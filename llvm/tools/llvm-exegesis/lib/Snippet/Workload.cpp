//===- Workload.cpp - Machine code that is ready to time ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Snippet/Workload.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::exegesis;

void Routine::append(const CodeFragment &Fragment, uint64_t Copies) {
  Code.reserve(Code.size() + Copies * Fragment.Code.size());
  for (uint64_t Copy = 0; Copy < Copies; ++Copy) {
    size_t Start = Code.size();
    append_range(Code, Fragment.Code);
    for (const CodeFragment::Reference &Ref : Fragment.References)
      support::endian::write32le(&Code[Start + Ref.Offset],
                                 Ref.Target -
                                     (Address + Start + Ref.InstructionEnd));
  }
}

uint64_t Routine::nextAddress() const {
  constexpr uint64_t CacheLine = 64;
  return alignTo(Address + Code.size() + CacheLine, CacheLine);
}
