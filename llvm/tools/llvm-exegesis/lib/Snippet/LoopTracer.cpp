//===- LoopTracer.cpp - Follows a loop's integer arithmetic ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Snippet/LoopTracer.h"
#include "Target/X86.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace llvm::exegesis;
using Operation = LoopTracer::Operation;

LoopTracer::LoopTracer(const Encoder &Enc, ArrayRef<MCInst> Body) : Enc(Enc) {
  for (const MCInst &Inst : Body)
    Steps.push_back(decode(Inst));
}

std::optional<unsigned> LoopTracer::indexOf(MCRegister Reg) const {
  MCRegister Whole = Enc.aliasIn("GR64_NOREX2", Reg);
  if (!Whole || Whole == Enc.reg("RIP"))
    return std::nullopt;
  return Enc.machine().registers().getEncodingValue(Whole);
}

LoopTracer::Step LoopTracer::decode(const MCInst &Inst) const {
  Step S{&Inst};
  S.Address = x86::findAddress(Enc, Inst.getOpcode());
  for (MCRegister Reg : Enc.writtenRegisters(Inst)) {
    S.SetsFlags |= Reg == Enc.reg("EFLAGS");
    if (std::optional<unsigned> Index = indexOf(Reg))
      S.Written.push_back(*Index);
  }

  // Names are a mnemonic, a width and the operands' kinds, as in ADD64ri8.
  StringRef Name = Enc.opcodeName(Inst.getOpcode());
  if (Name == "CDQE") {
    S.Op = Operation::SignExtend;
    S.Sources = {MCOperand::createReg(Enc.reg("EAX"))};
    return S;
  }
  StringRef Mnemonic = Name.take_while(isAlpha);
  StringRef Form = Name.drop_front(Mnemonic.size());
  S.Bits = Form.consume_front("64") ? 64 : Form.consume_front("32") ? 32 : 0;
  if (Mnemonic == "LEA" && S.Bits) {
    S.Op = Operation::LoadAddress;
    S.Bits = Enc.isIn("GR64", Inst.getOperand(0).getReg()) ? 64 : 32;
    return S;
  }
  bool OnAccumulator = Form.starts_with("i");
  if (!S.Bits || S.Address || !(OnAccumulator || Form.starts_with("r")))
    return S;
  if (OnAccumulator)
    S.Sources.push_back(MCOperand::createReg(Enc.reg("RAX")));
  append_range(S.Sources,
               drop_begin(Inst, Enc.describe(Inst.getOpcode()).getNumDefs()));
  if (Form == "r1")
    S.Sources.push_back(MCOperand::createImm(1));
  bool IsBinary = S.Sources.size() == 2;
  bool IsUnary = S.Sources.size() == 1;
  S.Op = IsBinary  ? StringSwitch<Operation>(Mnemonic)
                         .Case("ADD", Operation::Add)
                         .Case("SUB", Operation::Subtract)
                         .Case("IMUL", Operation::Multiply)
                         .Case("SHL", Operation::ShiftLeft)
                         .Case("CMP", Operation::Compare)
                         .Case("TEST", Operation::Test)
                         .Default(Operation::Unknown)
         : IsUnary ? StringSwitch<Operation>(Mnemonic)
                         .Case("MOV", Operation::Move)
                         .Case("MOVSX", Form == "rr32" ? Operation::SignExtend
                                                       : Operation::Unknown)
                         .Case("INC", Operation::Increment)
                         .Case("DEC", Operation::Decrement)
                         .Case("NEG", Operation::Negate)
                         .Default(Operation::Unknown)
                   : Operation::Unknown;
  return S;
}

std::optional<uint64_t> LoopTracer::read(const MCOperand &Op,
                                         const State &Now) const {
  if (Op.isImm())
    return Op.getImm();
  if (!Op.getReg())
    return 0;
  std::optional<unsigned> Index = indexOf(Op.getReg());
  return Index ? Now[*Index] : std::nullopt;
}

std::optional<uint64_t> LoopTracer::addressOf(const Step &S,
                                              const State &Now) const {
  if (!S.Address)
    return std::nullopt;
  auto Part = [&](unsigned Which) {
    return read(S.Inst->getOperand(*S.Address + Which), Now);
  };
  std::optional<uint64_t> Base = Part(x86::Base), Index = Part(x86::Index);
  if (!Base || !Index || !Part(x86::Segment))
    return std::nullopt;
  return *Base + *Index * *Part(x86::Scale) + *Part(x86::Displacement);
}

std::optional<uint64_t> LoopTracer::resultOf(const Step &S,
                                             const State &Now) const {
  if (S.Op == Operation::Unknown)
    return std::nullopt;
  if (S.Op == Operation::LoadAddress)
    return addressOf(S, Now);
  std::optional<uint64_t> A = read(S.Sources.front(), Now);
  std::optional<uint64_t> B = read(S.Sources.back(), Now);
  if (!A || !B)
    return std::nullopt;
  switch (S.Op) {
  case Operation::SignExtend:
    return SignExtend64<32>(*A);
  case Operation::Add:
    return *A + *B;
  case Operation::Subtract:
  case Operation::Compare:
    return *A - *B;
  case Operation::Increment:
    return *A + 1;
  case Operation::Decrement:
    return *A - 1;
  case Operation::Negate:
    return -*A;
  case Operation::Multiply:
    return *A * *B;
  case Operation::ShiftLeft:
    return *A << (*B % S.Bits);
  case Operation::Test:
    return *A & *B;
  default:
    return A;
  }
}

std::vector<TripTrace> LoopTracer::trace(const GeneralValues &Start,
                                         uint64_t Trips) const {
  State Now;
  copy(Start, Now.begin());
  std::vector<TripTrace> Trace(Trips);
  for (TripTrace &Trip : Trace) {
    for (const Step &S : Steps) {
      bool Accesses = S.Op != Operation::LoadAddress;
      Trip.Addresses.push_back(Accesses ? addressOf(S, Now) : std::nullopt);
      std::optional<uint64_t> Result = resultOf(S, Now);
      if (Result)
        *Result &= maskTrailingOnes<uint64_t>(S.Bits);
      for (unsigned Index : S.Written)
        Now[Index] = Result;
      if (S.SetsFlags)
        Trip.Tested = Result && S.Op != Operation::Multiply
                          ? std::optional(SignExtend64(*Result, S.Bits))
                          : std::nullopt;
    }
  }
  return Trace;
}
