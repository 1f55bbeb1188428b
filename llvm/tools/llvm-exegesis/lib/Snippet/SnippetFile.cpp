//===- SnippetFile.cpp - A snippet that the user wrote --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Snippet/SnippetFile.h"
#include "Snippet/Annotations.h"
#include "Snippet/Isolated.h"
#include "Snippet/ObjectFile.h"
#include "Target/RegisterSet.h"
#include "Target/X86.h"

#include "llvm/Machine/Disassembler.h"

using namespace llvm;
using namespace llvm::exegesis;

/// Finds the instructions in S.Body, and the addresses relative to them.
static Error disassemble(const Encoder &Enc, Snippet &S) {
  auto Decoder = perf::Disassembler::create(Enc.machine());
  if (!Decoder)
    return Decoder.takeError();
  for (size_t Offset = 0; Offset < S.Body.Code.size();) {
    perf::DecodedInst Decoded =
        (*Decoder)->decode(ArrayRef(S.Body.Code).drop_front(Offset));
    if (!Decoded.Valid)
      return createStringError("byte " + Twine(Offset) +
                               " of the code starts no instruction");
    Offset += Decoded.Size;
    const MCInst &Inst = S.Instructions.emplace_back(Decoded.Inst);
    if (!Enc.machine().triple().isX86())
      continue;
    if (std::optional<unsigned> FromEnd =
            x86::findRelativeDisplacement(Enc, Inst)) {
      unsigned Address = *x86::findAddress(Enc, Inst.getOpcode());
      uint64_t Target =
          Offset + Inst.getOperand(Address + x86::Displacement).getImm();
      // A label in the snippet means the one in the same copy.
      if (Target > S.Body.Code.size())
        S.Body.References.push_back({Offset - *FromEnd, Offset, Target});
    }
  }
  if (S.Instructions.empty())
    return createStringError("there are no instructions");
  S.NumMeasured = S.Instructions.size();
  return Error::success();
}

static SmallVector<MCRegister> findInputs(const Encoder &Enc,
                                          const MCInst &Inst) {
  const MCInstrDesc &Desc = Enc.describe(Inst.getOpcode());
  SmallVector<MCRegister> Inputs;
  for (const MCOperand &Op : drop_begin(Inst, Desc.getNumDefs()))
    if (Op.isReg() && Op.getReg())
      Inputs.push_back(Op.getReg());
  // Control and status registers keep the values that the sandbox gives them.
  for (MCRegister Reg : Desc.implicit_uses())
    if (!is_contained({"MXCSR", "FPCW", "FPCR", "FPSR", "DF"},
                      Enc.regName(Reg)))
      Inputs.push_back(Reg);
  return Inputs;
}

/// Finds the registers that have no value, and one that can count a loop.
static Error surveyRegisters(const CodeWriter &Writer, Snippet &S) {
  const Encoder &Enc = Writer.encoder();
  const MCRegisterInfo &Info = Enc.machine().registers();
  RegisterSet Defined(Info), Read(Info), Written(Info);
  for (MCRegister Reg : {Writer.scratchRegister(), Enc.reg("SP")})
    Defined.insert(Reg);
  for (const RegisterValue &Initial : S.InitialValues)
    Defined.insert(Initial.Register);
  for (const MCInst &Inst : S.Instructions) {
    for (MCRegister Reg : findInputs(Enc, Inst)) {
      Read.insert(Reg);
      if (!Defined.overlaps(Reg) && !Written.overlaps(Reg) &&
          Writer.widthInBits(Reg) && !is_contained(S.Unset, Reg) &&
          !Enc.regName(Reg).starts_with("ST"))
        S.Unset.push_back(Reg);
    }
    for (MCRegister Reg : Enc.writtenRegisters(Inst))
      Written.insert(Reg);
  }

  if (S.LoopRegister) {
    if (Written.overlaps(S.LoopRegister))
      return createStringError("the snippet writes its LOOP-REGISTER, " +
                               Enc.regName(S.LoopRegister));
    return Error::success();
  }
  SmallVector<MCRegister> Candidates = {Writer.defaultLoopRegister()};
  append_range(Candidates, ArrayRef(Writer.loopRegisters().begin(),
                                    Writer.loopRegisters().end()));
  const auto *Free = find_if(Candidates, [&](MCRegister Reg) {
    return !Read.overlaps(Reg) && !Written.overlaps(Reg);
  });
  if (Free != Candidates.end())
    S.LoopRegister = *Free;
  return Error::success();
}

Expected<Snippet>
exegesis::readSnippetFile(const CodeWriter &Writer, MemoryBufferRef Text,
                          std::vector<std::string> &Warnings) {
  constexpr size_t MaxTextBytes = 16 << 20, MaxCodeBytes = 1 << 20;
  auto InFile = [&](const Twine &Cause) {
    return createStringError(Text.getBufferIdentifier() + ": " + Cause);
  };
  if (Text.getBufferSize() > MaxTextBytes)
    return InFile("a snippet file may have at most 16 MiB");
  Snippet S;
  if (Error E = readAnnotations(Writer, Text, S, Warnings))
    return std::move(E);

  Expected<std::optional<Bytes>> Code = runIsolated([&]() -> Expected<Bytes> {
    Expected<Bytes> Assembled = assembleText(Writer.encoder().machine(), Text);
    if (Assembled && Assembled->size() > MaxCodeBytes)
      return InFile("a snippet may have at most 1 MiB of code");
    return Assembled;
  });
  if (!Code)
    return Code.takeError();
  if (!*Code)
    return InFile("the assembler ran out of time, memory or stack; look for a "
                  "runaway .rept, macro or .include, or very deep nesting");
  S.Body.Code = std::move(**Code);
  if (Error E = disassemble(Writer.encoder(), S))
    return InFile(toString(std::move(E)));
  if (Error E = surveyRegisters(Writer, S))
    return InFile(toString(std::move(E)));
  return S;
}
