//===- EffectsRISC.cpp - What Arm and RISC-V instructions do to addresses -===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These targets have hundreds of load and store opcodes, whose scales and
// addressing modes LLVM does not publish. Their printed forms are regular, so
// this reads those.
//
//===----------------------------------------------------------------------===//

#include "Model/Effects.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/MC/MCInstPrinter.h"

namespace llvm::mca {

using OperandList = SmallVector<StringRef, 4>;

/// Splits at the commas outside brackets.
static OperandList splitOperands(StringRef Text) {
  OperandList Operands;
  size_t Start = 0;
  int Depth = 0;
  for (size_t At = 0; At <= Text.size(); ++At) {
    char C = At < Text.size() ? Text[At] : ',';
    Depth += StringRef("[{(").contains(C) - StringRef("]})").contains(C);
    if (C == ',' && !Depth && At > Start) {
      Operands.push_back(Text.slice(Start, At).trim());
      Start = At + 1;
    }
  }
  return Operands;
}

static std::optional<int64_t> immediate(StringRef Operand) {
  int64_t Value;
  return Operand.ltrim('#').getAsInteger(0, Value) ? std::nullopt
                                                   : std::optional(Value);
}

static unsigned letterBytes(char Letter) {
  return StringSwitch<unsigned>(StringRef(&Letter, 1))
      .Case("b", 1)
      .Case("h", 2)
      .Cases({"s", "w", "r"}, 4)
      .Cases({"d", "x"}, 8)
      .Case("q", 16)
      .Default(0);
}

namespace {

class RISCDescriber {
public:
  RISCDescriber(const perf::Machine &CPU, MCInstPrinter &Printer,
                const MCInst &Inst, StringRef Text)
      : TT(CPU.triple()), Desc(CPU.instrInfo().get(Inst.getOpcode())) {
    auto [Name, Rest] = getToken(Text);
    // RISC-V's compressed forms.
    Name.consume_front("c.");
    std::tie(Mnemonic, Suffix) =
        TT.isRISCV() ? std::pair(Name, StringRef()) : Name.split('.');
    Operands = splitOperands(Rest.trim());
    for (const MCOperand &Operand : Inst)
      if (Operand.isReg() && Operand.getReg()) {
        raw_string_ostream OS(Names.emplace_back("", Operand.getReg()).first);
        Printer.printRegName(OS, Operand.getReg());
      }
  }

  Effects describe();

private:
  MCRegister reg(StringRef Operand) const;
  std::optional<LinearForm> sum(StringRef Base,
                                ArrayRef<StringRef> Addend) const;
  unsigned laneBytes() const;
  void setArmSize(Access &A, ArrayRef<StringRef> Data) const;
  void addArmAccess();
  void addArmListAccess();
  void addRISCVAccess();
  void addAccess(Access A);
  void addUpdate();
  Effects::Kinds classify() const;

  const Triple &TT;
  const MCInstrDesc &Desc;
  StringRef Mnemonic, Suffix;
  OperandList Operands;
  SmallVector<std::pair<std::string, MCRegister>, 4> Names;
  Effects Result;
};

} // namespace

MCRegister RISCDescriber::reg(StringRef Operand) const {
  const auto *Found =
      find_if(Names, [&](const auto &Entry) { return Entry.first == Operand; });
  return Found == Names.end() ? MCRegister() : Found->second;
}

/// \p Addend is nothing, or a number, symbol or register, perhaps then a shift.
std::optional<LinearForm> RISCDescriber::sum(StringRef Base,
                                             ArrayRef<StringRef> Addend) const {
  LinearForm Form{reg(Base)};
  if (Addend.empty())
    return Form;
  int64_t Scale =
      Addend.front().starts_with("-") && !immediate(Addend.front()) ? -1 : 1;
  if (Addend.size() > 1) {
    auto [Operation, Amount] = getToken(Addend[1]);
    uint64_t Bits = immediate(Amount.trim()).value_or(Amount.empty() ? 0 : 64);
    if (Bits >= 32 || (Operation != "lsl" && !Operation.contains("xt")))
      return std::nullopt;
    Scale *= int64_t(1) << Bits;
  }
  if ((Form.Second = reg(Addend.front().ltrim('-'))))
    Form.Scale = Scale;
  else if (std::optional<int64_t> Number = immediate(Addend.front()))
    Form.Offset = uint64_t(*Number) * Scale;
  else
    Form.Offset = symbolValue(Addend.front());
  return Form;
}

unsigned RISCDescriber::laneBytes() const {
  for (StringRef Untyped :
       {"mov", "and", "orr", "eor", "bic", "bsl", "bit", "bif", "ext", "vmov",
        "vld1", "vst1", "tbl", "rev16", "rev32", "rev64", "mvn", "not"})
    if (Mnemonic == Untyped)
      return 0;
  // Arm and Apple's AArch64 syntax put the type on the mnemonic.
  if (unsigned Bits; !TT.isAArch64())
    return Suffix.substr(Suffix.rfind('.') + 1)
                   .drop_until(isDigit)
                   .getAsInteger(10, Bits)
               ? 0
               : Bits / 8;
  for (StringRef Operand : reverse(Operands))
    if (StringRef Type = Operand.split('.').second.drop_while(isDigit);
        !Type.empty() && !Operand.starts_with("#") && !Operand.starts_with("."))
      return letterBytes(Type.front());
  return 0;
}

void RISCDescriber::setArmSize(Access &A, ArrayRef<StringRef> Data) const {
  for (StringRef Operand : Data)
    for (StringRef Name : splitOperands(Operand.ltrim('{').split('}').first)) {
      A.InVectorRegister |=
          StringRef("bhsdqvz").contains(Name.front()) && Name != "sp";
      A.IsPacked |= Name.front() == 'q' || Operand.front() == '{' ||
                    (Name.front() == 'd' && TT.isAArch64());
      unsigned Lanes = 1;
      if (StringRef Type = Name.split('.').second;
          !Type.empty() && Name.front() == 'v') {
        if (Type.consumeInteger(10, Lanes) || Mnemonic.ends_with("r"))
          Lanes = 1;
        A.Bytes += Lanes * letterBytes(Type.front());
      } else {
        A.Bytes += TT.isAArch64() || A.InVectorRegister
                       ? letterBytes(Name.front())
                       : 4;
      }
    }
  if (!A.InVectorRegister && !Mnemonic.ends_with("db") &&
      (Mnemonic.ends_with("b") || Mnemonic.ends_with("h") ||
       Mnemonic.ends_with("sw")))
    A.Bytes = Data.size() * letterBytes(Mnemonic.back());
}

void RISCDescriber::addArmAccess() {
  const auto *Memory = find_if(
      Operands, [](StringRef Operand) { return Operand.starts_with("["); });
  if (Memory == Operands.end() || Mnemonic.starts_with("prf") ||
      Mnemonic.starts_with("pl"))
    return;
  OperandList Parts = splitOperands(Memory->drop_front().split(']').first);
  if (Parts.empty())
    return;
  // Arm's vector accesses may give an alignment, as in [r0:128].
  StringRef Base = Parts.front().split(':').first;
  std::optional<LinearForm> Address = sum(Base, ArrayRef(Parts).drop_front());
  if (!Address || !Address->First)
    return;
  Access A{*Address};
  setArmSize(A, ArrayRef(Operands.begin(), Memory));
  A.Registers = std::max<size_t>(Memory - Operands.begin(), 1);
  addAccess(A);

  ArrayRef<StringRef> After(Memory + 1, Operands.end());
  if (Memory->ends_with("!") && Parts.size() == 1)
    Address->Offset = A.Bytes;
  else if (!Memory->ends_with("!"))
    Address = After.empty() ? std::nullopt : sum(Base, After);
  if (Address)
    Result.Updates.push_back({Address->First, *Address});
}

/// As in `ldm r0!, {r1, r2}`, which counts up, or `stmdb`, which counts down.
void RISCDescriber::addArmListAccess() {
  MCRegister Base = reg(Operands[0].rtrim('!'));
  Access A{{Base}};
  setArmSize(A, Operands[1]);
  A.IsPacked = false;
  bool Descends = Mnemonic.contains("db");
  uint64_t Step = Descends ? -uint64_t(A.Bytes) : A.Bytes;
  A.Address.Offset = Descends ? Step : 0;
  A.Registers = Operands[1].count(',') + 1;
  addAccess(A);
  if (Operands[0].ends_with("!"))
    Result.Updates.push_back({Base, {Base, {}, 1, Step}});
}

void RISCDescriber::addRISCVAccess() {
  if (Operands.size() != 2 || !Operands[1].ends_with(")"))
    return;
  auto [Offset, Base] = Operands[1].drop_back().rsplit('(');
  Access A{
      *sum(Base, Offset.empty() ? ArrayRef<StringRef>() : ArrayRef(Offset))};
  StringRef Name = Mnemonic;
  A.InVectorRegister = Name.consume_front("f");
  if (Name.size() > 1 && (Name.front() == 'l' || Name.front() == 's'))
    A.Bytes = letterBytes(Name[1]);
  addAccess(A);
}

void RISCDescriber::addAccess(Access A) {
  A.Loads = Desc.mayLoad();
  A.Stores = Desc.mayStore();
  if (!A.Loads && !A.Stores)
    return;
  Result.Accesses.push_back(A);
  if (A.Loads != A.Stores && Operands.size() > 1 && !reg(Operands[1]) &&
      (Result.Data = reg(Operands[0])))
    Result.Kind = A.Loads ? Effects::PlainLoad : Effects::PlainStore;
}

void RISCDescriber::addUpdate() {
  MCRegister Target = Operands.size() > 1 ? reg(Operands[0]) : MCRegister();
  if (!Target)
    return;
  // A short form leaves out a first source that is also the target.
  ArrayRef<StringRef> Sources =
      ArrayRef(Operands).drop_front(Operands.size() > 2);
  std::optional<LinearForm> Value;
  if (is_contained({"mov", "movs", "mv", "li", "sext.w", "sxtw"}, Mnemonic)) {
    Value = sum("", ArrayRef(Operands).drop_front());
  } else if (is_contained({"add", "adds", "addi", "addw", "addiw"}, Mnemonic)) {
    Value = sum(Sources.front(), Sources.drop_front());
  } else if (is_contained({"sub", "subs", "subw"}, Mnemonic)) {
    if ((Value = sum(Sources.front(), Sources.drop_front())))
      Value = {Value->First, Value->Second, -Value->Scale, -Value->Offset};
  } else if (is_contained({"lsl", "lsls", "slli", "slliw"}, Mnemonic)) {
    if (uint64_t Bits = immediate(Sources.back()).value_or(64); Bits < 32)
      Value = {{}, reg(Sources.front()), int64_t(1) << Bits};
  } else if (is_contained({"sh1add", "sh2add", "sh3add"}, Mnemonic)) {
    Value = {reg(Sources.back()), reg(Sources.front()),
             1 << (Mnemonic[2] - '0')};
  }
  if (Value)
    Result.Updates.push_back({Target, *Value});
}

Effects::Kinds RISCDescriber::classify() const {
  if (Mnemonic == "mov" && Operands.size() == 2 && Operands[0] != Operands[1] &&
      Operands[1].front() == Operands[0].front() && !Operands[0].contains('['))
    return Operands[0].front() == 'v' ? Effects::VectorMove
                                      : Effects::GeneralMove;
  return StringSwitch<Effects::Kinds>(Mnemonic)
      .Case("nop", Effects::Nop)
      .Cases({"cmp", "cmn", "tst"}, Effects::Compare)
      .Cases({"adds", "subs", "ands"}, Effects::Arithmetic)
      .Cases({"aese", "aesd"}, Effects::AESRound)
      .Cases({"aesmc", "aesimc"}, Effects::AESMix)
      .Default(Desc.isConditionalBranch() && Operands.size() == 1
                   ? Effects::ConditionalBranch
                   : Effects::Other);
}

Effects RISCDescriber::describe() {
  Result.Kind = classify();
  Result.LaneBytes = TT.isRISCV() ? 0 : laneBytes();
  if (!Desc.mayLoad() && !Desc.mayStore())
    addUpdate();
  else if (TT.isRISCV())
    addRISCVAccess();
  else if (Operands.size() == 2 && Operands[1].starts_with("{") &&
           reg(Operands[0].rtrim('!')))
    addArmListAccess();
  else
    addArmAccess();
  return std::move(Result);
}

Effects describeRISC(const perf::Machine &CPU, MCInstPrinter &Printer,
                     const MCInst &Inst, StringRef Text) {
  return RISCDescriber(CPU, Printer, Inst, Text).describe();
}

} // namespace llvm::mca
