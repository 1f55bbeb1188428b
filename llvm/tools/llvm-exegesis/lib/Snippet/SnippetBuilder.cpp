//===- SnippetBuilder.cpp - Chooses registers and gives them values -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Snippet/SnippetBuilder.h"

using namespace llvm;
using namespace llvm::exegesis;

SnippetBuilder::SnippetBuilder(const CodeWriter &Writer,
                               const OpcodePolicy &Policy, const InstForm &Form,
                               unsigned Seed)
    : Writer(Writer), Policy(Policy),
      RegInfo(Writer.encoder().machine().registers()), Form(Form), Seed(Seed),
      Taken(RegInfo) {
  Result.Config = Form.Config;
  Result.NumMeasured = 0;
  Result.LoopRegister = Writer.defaultLoopRegister();
  Result.ScratchFill = Form.MemoryPattern;
  Result.Pointers.assign(Form.ImplicitPointers.begin(),
                         Form.ImplicitPointers.end());
  append_range(Result.InitialValues, Form.SpecialValues);
  reserve(Writer.scratchRegister());
  reserve(Result.LoopRegister);
  for (MCRegister Reg :
       concat<const MCRegister>(Form.ImplicitUses, Form.ImplicitDefs))
    reserve(Reg);
}

MCRegister SnippetBuilder::take(const MCRegisterClass &Class,
                                function_ref<bool(MCRegister)> IsWanted) {

  for (size_t I = 0, Count = Class.getNumRegs(); I < Count; ++I) {
    MCRegister Reg = Class.getRegister((I + Seed) % Count);
    if (Policy.isUsable(Reg) && !Taken.overlaps(Reg) &&
        (!IsWanted || IsWanted(Reg))) {
      reserve(Reg);
      return Reg;
    }
  }
  return MCRegister();
}

bool SnippetBuilder::assign(Assignment &Registers,
                            function_ref<bool(const OperandSlot &)> IsWanted) {
  Registers.resize(Form.Operands.size());
  for (auto [Slot, Reg] : zip(Form.Operands, Registers)) {
    if (Reg || !(Slot.isRead() || Slot.isWritten()) ||
        (IsWanted && !IsWanted(Slot)))
      continue;
    if (Slot.Role == OperandSlot::Tied)
      Reg = Registers[Slot.TiedTo];
    else
      Reg = Slot.IsPointer ? Writer.scratchRegister() : take(*Slot.Class);
    if (!Reg)
      return false;
  }
  return true;
}

const RegisterValue *SnippetBuilder::findValue(MCRegister Reg) const {
  for (const RegisterValue &Known : Result.InitialValues)
    if (RegInfo.regsOverlap(Known.Register, Reg))
      return &Known;
  return nullptr;
}

void SnippetBuilder::initialize(MCRegister Reg,
                                std::optional<uint64_t> Pattern) {
  auto Overlaps = [&](MCRegister Other) {
    return RegInfo.regsOverlap(Reg, Other);
  };
  if (Overlaps(Writer.scratchRegister()) || any_of(Result.Pointers, Overlaps))
    return;
  unsigned Bits = Writer.widthInBits(Reg);
  if (!Bits) { // A tuple.
    for (MCRegister Part : RegInfo.subregs(Reg))
      if (Writer.widthInBits(Part))
        initialize(Part, Pattern);
    return;
  }
  if (const RegisterValue *Known = findValue(Reg);
      Known && RegInfo.isSubRegisterEq(Known->Register, Reg))
    return;
  if (!Pattern)
    switch (Policy.fileOf(Reg)) {
    case RegisterFile::General:
      Pattern = Form.GeneralValue;
      break;
    case RegisterFile::Vector:
      Pattern = Form.VectorPattern;
      break;
    case RegisterFile::Mask:
      Pattern = ~uint64_t(0);
      break;
    default:
      Pattern = 0;
    }
  APInt Value = APInt::getSplat(std::max(Bits, 64u), APInt(64, *Pattern));
  Result.InitialValues.push_back({Reg, Value.trunc(Bits)});
}

void SnippetBuilder::addCopy(const Assignment &Registers, int64_t Offset) {
  MCInst &Inst = Result.Instructions.emplace_back();
  Inst.setOpcode(Form.Opcode);
  ++Result.NumMeasured;
  for (auto [Slot, Reg] : zip(Form.Operands, Registers)) {
    Inst.addOperand(Slot.Role == OperandSlot::Fixed ? Slot.Value
                    : Slot.Role == OperandSlot::Offset
                        ? MCOperand::createImm(Offset)
                        : MCOperand::createReg(Reg));
    if (Slot.IsPointer)
      Result.Pointers.push_back(Reg);
    else if (Slot.isRead())
      initialize(Reg, Slot.Pattern);
  }
  for (MCRegister Reg : Form.ImplicitUses)
    initialize(Reg);

  append_range(Result.Instructions, Form.Companions);
  for (auto [Slot, Reg] : zip(Form.Operands, Registers))
    if (Slot.IsConsumed)
      addReset(Reg);
}

bool SnippetBuilder::addPartner(MCRegister From, MCRegister To) {
  std::optional<MCInst> There = Policy.bridge(From, To, Form);
  std::optional<MCInst> Back = Policy.bridge(To, From, Form);
  if (!There || !Back)
    return false;
  Result.Instructions.push_back(*There);
  Result.Partners.push_back({*There, *Back});

  auto [Vector, General] = Policy.fileOf(To) == RegisterFile::General
                               ? std::pair(From, To)
                               : std::pair(To, From);
  std::optional<MCInst> Load =
      Policy.load(Vector, Writer.scratchRegister(), Form);
  if (Load && Policy.fileOf(General) == RegisterFile::General) {
    MCInst Fold = *Policy.bridge(General, Writer.scratchRegister(), Form);
    Result.Partners.back().Gauge = {
        *Load, *Policy.bridge(Vector, General, Form), Fold, Fold};
  }
  return true;
}

void SnippetBuilder::addReset(MCRegister Reg, MCRegister Spare) {
  if (const RegisterValue *Initial = findValue(Reg))
    append_range(Result.Instructions, Policy.reset(Reg, Initial->Value, Spare));
}

Expected<Snippet> SnippetBuilder::finish(const Twine &Info) {
  for (const MCInst &Inst : Result.Instructions)
    if (Error E = Writer.encoder().encode(Inst, Result.Body.Code))
      return std::move(E);
  sort(Result.Pointers);
  Result.Pointers.erase(unique(Result.Pointers), Result.Pointers.end());
  Result.Info = Info.str();
  if (Result.Instructions.size() > Result.NumMeasured + Result.Partners.size())
    Result.Info += (", " + HelpersNote).str();
  return std::move(Result);
}

Snippet exegesis::makeBareSnippet(const CodeWriter &Writer,
                                  ArrayRef<MCInst> Instructions) {
  Snippet Bare;
  Bare.Instructions = Instructions;
  for (const MCInst &Inst : Instructions)
    cantFail(Writer.encoder().encode(Inst, Bare.Body.Code));
  return Bare;
}
