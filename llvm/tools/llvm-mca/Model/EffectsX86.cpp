//===- EffectsX86.cpp - What x86 instructions do to addresses -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model/Effects.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCSymbol.h"

namespace llvm::mca {

/// A memory operand is five operands, in this order.
enum {
  BaseOperand,
  ScaleOperand,
  IndexOperand,
  DisplacementOperand,
  SegmentOperand,
  NumAddressOperands
};

static uint64_t evaluate(const MCExpr &Expr) {
  if (const auto *Constant = dyn_cast<MCConstantExpr>(&Expr))
    return Constant->getValue();
  if (const auto *Symbol = dyn_cast<MCSymbolRefExpr>(&Expr))
    return symbolValue(Symbol->getSymbol().getName()) +
           (uint64_t(Symbol->getKind()) << 32);
  const auto *Binary = dyn_cast<MCBinaryExpr>(&Expr);
  if (!Binary)
    return 0;
  uint64_t Right = evaluate(*Binary->getRHS());
  return evaluate(*Binary->getLHS()) +
         (Binary->getOpcode() == MCBinaryExpr::Sub ? -Right : Right);
}

static uint64_t evaluate(const MCOperand &Operand) {
  return Operand.isImm()    ? Operand.getImm()
         : Operand.isExpr() ? evaluate(*Operand.getExpr())
                            : 0;
}

static unsigned suffixBytes(char Letter) {
  return Letter == 'b'   ? 1
         : Letter == 'w' ? 2
         : Letter == 'd' ? 4
         : Letter == 'q' ? 8
                         : 0;
}

static unsigned laneBytes(StringRef Mnemonic) {
  Mnemonic.consume_front("v");
  if (Mnemonic.consume_front("cvtt") || Mnemonic.consume_front("cvt"))
    return StringSwitch<unsigned>(Mnemonic.split('2').first)
        .Cases({"ps", "dq", "udq"}, 4)
        .Cases({"pd", "qq", "uqq"}, 8)
        .Case("ph", 2)
        .Default(0);
  // Compilers use these for elements of any type.
  for (StringRef Untyped :
       {"mov", "and", "or", "xor", "pand", "por", "pxor", "pternlog", "perm2",
        "insert", "extract", "pslldq", "psrldq", "palignr", "ptest", "pshufb"})
    if (Mnemonic.starts_with(Untyped))
      return 0;
  if (Mnemonic.size() < 4)
    return 0;
  if (Mnemonic.starts_with("pmovmsk"))
    return 1;
  // These name their source's elements before their result's.
  for (StringRef Converting :
       {"pmovzx", "pmovsx", "punpckl", "punpckh", "packss", "packus", "psad",
        "pmaddu", "pmadd", "pdp", "pmulu"})
    if (Mnemonic.consume_front(Converting))
      return Mnemonic.empty() ? 0 : suffixBytes(Mnemonic.front());
  if (Mnemonic.starts_with("p") && !Mnemonic.starts_with("perm"))
    return suffixBytes(Mnemonic.back());
  return StringSwitch<unsigned>(Mnemonic)
      .EndsWith("ps", 4)
      .EndsWith("pd", 8)
      .EndsWith("ph", 2)
      .Default(0);
}

namespace {

class X86Describer {
public:
  X86Describer(const perf::Machine &CPU, const Statement &S, StringRef Text)
      : Registers(CPU.registers()),
        Desc(CPU.instrInfo().get(S.Inst.getOpcode())), Inst(S.Inst),
        Extent(S.Extent), Text(Text),
        WordBytes(CPU.triple().isArch64Bit() ? 8 : 4) {
    std::tie(Mnemonic, Operands) = getToken(Text);
    while (is_contained({"lock", "rep", "repne", "notrack"}, Mnemonic) ||
           Mnemonic.starts_with("{"))
      std::tie(Mnemonic, Operands) = getToken(Operands);
  }

  Effects describe();

private:
  StringRef nameOf(MCRegister Reg) const { return Registers.getName(Reg); }
  MCRegister reg(unsigned Number) const {
    return Number < Inst.getNumOperands() && Inst.getOperand(Number).isReg()
               ? Inst.getOperand(Number).getReg()
               : MCRegister();
  }
  bool isVector(MCRegister Reg) const {
    return nameOf(Reg).contains("MM") || nameOf(Reg).starts_with("ST");
  }
  /// 32 or 64 bits, so that writing it replaces all of the register.
  bool isWideGeneral(MCRegister Reg) const {
    StringRef Name = nameOf(Reg);
    return Name.size() > 1 &&
           (Name[0] == 'R'
                ? !isDigit(Name[1]) || !StringRef("BW").contains(Name.back())
                : Name[0] == 'E' && Name.size() == 3);
  }

  Access addressAt(unsigned First) const;
  void addMemoryOperand();
  void addStackAccess();
  void addUpdate();
  void addMemoryStep();
  Effects::Kinds classify();

  const MCRegisterInfo &Registers;
  const MCInstrDesc &Desc;
  const MCInst &Inst;
  Range Extent;
  StringRef Text, Mnemonic, Operands;
  unsigned WordBytes;
  bool HasVector = false;
  std::optional<unsigned> Memory;
  Effects Result;
};

} // namespace

Access X86Describer::addressAt(unsigned First) const {
  const MCOperand &Displacement = Inst.getOperand(First + DisplacementOperand);
  Access A;
  A.Address = {reg(First + BaseOperand), reg(First + IndexOperand),
               Inst.getOperand(First + ScaleOperand).getImm(),
               evaluate(Displacement)};
  A.IsGlobal = Displacement.isExpr();
  if (A.Address.First && A.Address.First == Registers.getProgramCounter()) {
    A.Address.First = MCRegister();
    A.IsGlobal = true;
    // A numeric offset counts from the next instruction. In text its place is
    // unknown, and a small offset is still to be filled in by the linker; then
    // the address is taken to meet no other instruction's.
    bool IsPlaced =
        Extent.End - Extent.Begin > 1 && !isInt<8>(A.Address.Offset);
    if (Displacement.isImm())
      A.Address.Offset =
          IsPlaced ? symbolValue("rip") + Extent.End + A.Address.Offset
                   : symbolValue(Text);
  }
  if (MCRegister Segment = reg(First + SegmentOperand);
      Segment && nameOf(Segment) > "ES" && nameOf(Segment) != "SS") {
    A.Address.Offset += symbolValue(nameOf(Segment));
    A.IsGlobal = true;
  }
  return A;
}

void X86Describer::addMemoryOperand() {
  ArrayRef<MCOperandInfo> Info =
      Desc.operands().take_front(Inst.getNumOperands());
  auto IsMemory = [](const MCOperandInfo &Operand) {
    return Operand.OperandType == MCOI::OPERAND_MEMORY;
  };
  if (count_if(Info, IsMemory) != NumAddressOperands)
    return;
  Memory = find_if(Info, IsMemory) - Info.begin();
  if (Mnemonic == "nop" || Mnemonic.starts_with("prefetch") ||
      isVector(reg(*Memory + IndexOperand)))
    return;

  Access A = addressAt(*Memory);
  StringRef Size = Operands.split(" ptr").first;
  A.Bytes = StringSwitch<unsigned>(Size)
                .EndsWith("zmmword", 64)
                .EndsWith("ymmword", 32)
                .EndsWith("xmmword", 16)
                .EndsWith("tbyte", 10)
                .EndsWith("qword", 8)
                .EndsWith("dword", 4)
                .EndsWith("word", 2)
                .EndsWith("byte", 1)
                .Default(0);
  A.Loads = Desc.mayLoad() && Mnemonic != "pop";
  A.Stores = Desc.mayStore() && Mnemonic != "push";
  A.InVectorRegister = HasVector || Mnemonic.starts_with("f");
  bool IsScalar = (!Mnemonic.ltrim('v').starts_with("p") &&
                   (Mnemonic.ends_with("ss") || Mnemonic.ends_with("sd"))) ||
                  Mnemonic.contains("si2") || Mnemonic.contains("ss2") ||
                  Mnemonic.contains("sd2") || Mnemonic.contains("pinsr") ||
                  Mnemonic.contains("pextr") || Mnemonic.contains("insertps") ||
                  Mnemonic.contains("broadcast") || Operands.contains("{1to");
  A.IsPacked = HasVector && !IsScalar;
  if (A.Loads || A.Stores)
    Result.Accesses.push_back(A);
}

void X86Describer::addStackAccess() {
  bool Pushes = Mnemonic == "push";
  if ((!Pushes && Mnemonic != "pop") || Desc.implicit_defs().empty())
    return;
  MCRegister Stack = Desc.implicit_defs().front();
  uint64_t Step = Pushes ? -uint64_t(WordBytes) : WordBytes;
  Result.Accesses.push_back(
      {{Stack, {}, 1, Pushes ? Step : 0}, WordBytes, !Pushes, Pushes});
  Result.Updates.push_back({Stack, {Stack, {}, 1, Step}});
  Result.UsesStackEngine = true;
}

void X86Describer::addUpdate() {
  if (Mnemonic == "cdqe" && !Desc.implicit_defs().empty())
    return Result.Updates.push_back(
        {Desc.implicit_defs().front(), {Desc.implicit_uses().front()}});
  // Short forms for the accumulator have only the immediate as an operand.
  bool IsAccumulatorForm =
      Inst.getNumOperands() == 1 && !reg(0) && !Desc.implicit_defs().empty();
  MCRegister Target = IsAccumulatorForm
                          ? MCRegister(Desc.implicit_defs().front())
                      : Desc.getNumDefs() ? reg(0)
                                          : MCRegister();
  if (!Target || !isWideGeneral(Target) || Memory)
    return;
  MCRegister Left = IsAccumulatorForm ? Target : reg(1);
  const MCOperand &Last = Inst.getOperand(Inst.getNumOperands() - 1);
  MCRegister Right = Last.isReg() ? Last.getReg() : MCRegister();
  uint64_t Constant = evaluate(Last);
  if (nameOf(Target).front() == 'E' || nameOf(Target).back() == 'D')
    Constant = Last.isImm() ? SignExtend64<32>(Constant) : Constant;

  std::optional<LinearForm> Value;
  if (Mnemonic == "lea" && Inst.getNumOperands() > NumAddressOperands)
    Value = addressAt(1).Address;
  else if (Mnemonic == "mov" || Mnemonic == "movabs" || Mnemonic == "movsxd")
    Value = {Right, {}, 1, Constant};
  else if (Mnemonic == "add")
    Value = {Left, Right, 1, Constant};
  else if (Mnemonic == "sub" || (Mnemonic == "xor" && Left == Right))
    Value = {Left, Right, -1, -Constant};
  else if (Mnemonic == "inc" || Mnemonic == "dec")
    Value = {Left, {}, 1, uint64_t(Mnemonic == "inc" ? 1 : -1)};
  else if (Mnemonic == "neg")
    Value = {{}, Left, -1};
  else if (Mnemonic == "imul" && Last.isImm())
    Value = {{}, Left, int64_t(Constant)};
  else if (Mnemonic == "shl" && !Operands.ends_with("cl") && Constant < 32)
    Value = {{}, Left, Last.isImm() ? int64_t(1) << Constant : 2};
  if (Value)
    Result.Updates.push_back({Target, *Value});
}

void X86Describer::addMemoryStep() {
  if (!Memory || !Desc.mayStore())
    return;
  const MCOperand &Last = Inst.getOperand(Inst.getNumOperands() - 1);
  if (Mnemonic == "inc" || Mnemonic == "dec")
    Result.MemoryStep = Mnemonic == "inc" ? 1 : -1;
  else if ((Mnemonic == "add" || Mnemonic == "sub") && Last.isImm())
    Result.MemoryStep =
        Mnemonic == "add" ? Last.getImm() : -uint64_t(Last.getImm());
}

Effects::Kinds X86Describer::classify() {
  if (Mnemonic.empty() ||
      is_contained({"data16", "rex64", "cs", "ds"}, Mnemonic))
    return Effects::Prefix;
  if (Mnemonic == "nop" || Mnemonic.starts_with("endbr"))
    return Effects::Nop;
  if (Mnemonic == "lea" && !Result.Updates.empty())
    return Effects::AddressSum;
  if (Desc.isConditionalBranch())
    return Mnemonic.starts_with("j") && !Mnemonic.ends_with("cxz")
               ? Effects::ConditionalBranch
               : Effects::Other;
  // An instruction with both memory and an immediate is too long to fuse.
  bool CanFuse =
      !Memory ||
      (!Desc.mayStore() && Inst.getOperand(Inst.getNumOperands() - 1).isReg() &&
       !Operands.contains("rip"));
  if (Mnemonic == "cmp" || Mnemonic == "test")
    return CanFuse ? Effects::Compare : Effects::Other;
  if (is_contained({"add", "sub", "and", "inc", "dec"}, Mnemonic))
    return CanFuse ? Effects::Arithmetic : Effects::Other;

  StringRef Name = Mnemonic.ltrim('v');
  bool CopiesVector = (Name.starts_with("movap") || Name.starts_with("movup") ||
                       Name.starts_with("movdq")) &&
                      Name != "movdq2q" && !Operands.contains('{');
  if (Result.Accesses.empty() && !Memory && Inst.getNumOperands() == 2 &&
      reg(0) && reg(1) && reg(0) != reg(1))
    return CopiesVector ? Effects::VectorMove
           : Mnemonic == "mov" && isWideGeneral(reg(0)) && isWideGeneral(reg(1))
               ? Effects::GeneralMove
               : Effects::Other;
  if (Result.Accesses.size() != 1 ||
      !(CopiesVector ||
        is_contained({"mov", "movzx", "movsx", "movsxd", "movss", "movsd",
                      "movd", "movq", "push", "pop"},
                     Name)))
    return Effects::Other;
  bool Loads = Result.Accesses.front().Loads;
  Result.Data = reg(Loads ? 0 : Inst.getNumOperands() - 1);
  // Loading part of a register merges with the rest.
  return !Loads                                    ? Effects::PlainStore
         : HasVector || isWideGeneral(Result.Data) ? Effects::PlainLoad
                                                   : Effects::Other;
}

Effects X86Describer::describe() {
  bool HasGeneral = false;
  for (auto [Number, Operand] : enumerate(Inst))
    if (Operand.isReg() && Operand.getReg()) {
      (isVector(Operand.getReg()) ? HasVector : HasGeneral) = true;
      bool IsStack = nameOf(Operand.getReg()).ends_with("SP");
      Result.NamesStackPointer |= IsStack;
      Result.ReadsStackPointer |= IsStack && Number >= Desc.getNumDefs();
    }
  Result.MixesRegisterKinds = HasVector && HasGeneral;
  addMemoryOperand();
  addStackAccess();
  addUpdate();
  addMemoryStep();
  Result.Kind = classify();
  Result.LaneBytes = HasVector ? laneBytes(Mnemonic) : 0;
  return std::move(Result);
}

Effects describeX86(const perf::Machine &CPU, const Statement &S,
                    StringRef Text) {
  return X86Describer(CPU, S, Text).describe();
}

} // namespace llvm::mca
