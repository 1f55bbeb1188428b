//===- Disassembler.cpp - Bytes to instructions ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Machine/Disassembler.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/TargetRegistry.h"
#include <algorithm>

using namespace llvm;
using namespace llvm::perf;

Disassembler::Disassembler(const Machine &M)
    : Context(M),
      Impl(M.target().createMCDisassembler(M.subtarget(), Context.get())) {}

Disassembler::~Disassembler() = default;

Expected<std::unique_ptr<Disassembler>> Disassembler::create(const Machine &M) {
  std::unique_ptr<Disassembler> D(new Disassembler(M));
  if (!D->Impl)
    return createStringError("LLVM has no disassembler for '" +
                             M.triple().str() + "'");
  return std::move(D);
}

DecodedInst Disassembler::decode(ArrayRef<uint8_t> Bytes,
                                 uint64_t Address) const {
  DecodedInst Result;
  Result.Valid = Impl->getInstruction(Result.Inst, Result.Size, Bytes, Address,
                                      nulls()) != MCDisassembler::Fail;
  Result.Size = std::clamp<uint64_t>(Result.Size, 1, Bytes.size());
  return Result;
}
