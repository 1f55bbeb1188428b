//===- X86Policy.cpp - Snippet rules for x86-64 ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/Addresses.h"
#include "Target/OpcodePolicy.h"
#include "Target/X86.h"
#include "Target/X86Features.h"
#include "Target/X87Forms.h"

using namespace llvm;
using namespace llvm::exegesis;

namespace {

class X86Policy : public OpcodePolicy {
public:
  X86Policy(const Encoder &Enc, const Options &Opts);

  bool isUsable(MCRegister Reg) const override { return Usable[Reg]; }
  RegisterFile fileOf(MCRegister Reg) const override { return Files[Reg]; }
  std::optional<MCInst> bridge(MCRegister From, MCRegister To,
                               const InstForm &Form) const override;
  std::optional<MCInst> load(MCRegister Reg, MCRegister Base,
                             const InstForm &Form) const override;
  SmallVector<MCInst, 2> reset(MCRegister Reg, const APInt &Value,
                               MCRegister Spare) const override;

private:
  Expected<std::vector<InstForm>> refine(InstForm Form) override;

  Error checkRepeatable(unsigned Opcode) const;
  Error checkFeatures(const InstForm &Form);
  void setAddress(InstForm &Form, unsigned First) const;
  void setImplicitAddresses(InstForm &Form) const;
  void setValues(InstForm &Form) const;
  void correctDataFlow(InstForm &Form) const;
  std::vector<InstForm> listAddressShapes(const InstForm &Form) const;
  std::vector<InstForm> listConditions(const InstForm &Form) const;

  std::vector<bool> Usable;
  std::vector<RegisterFile> Files;
  x86::FeatureChecker Features;
  x86::X87Forms X87;
  uint8_t ConditionType;

  const NameSet Only32Bit =
      "{AD[CD],AND,CMP,OR,SBB,SUB,XOR}8[mr]i8 AA[ADMS]{,8i8} DA[AS] SALC ARPL* "
      "BOUNDS* L[DE]S{16,32}rm "
      "{PUSH,POP}{A*,32*,[CDES]S*,[FG]S32,F32} "
      "{INC,DEC}*r_alt MOV*{ao16,ao32,o16a,o32a} *{VMASKMOVDQU,MMX_MASKMOVQ} "
      "MASKMOVDQU REP_*_32 "
      "{CLZERO,MONITOR,MONITORX,RDPID}32* UMONITOR{16,32} MOVDIR64B{16,32*} "
      "ENQCMD*{16,32*} [LS][GI]DT{16,32}m";
  const NameSet Waits = "MWAIT* UMWAIT TPAUSE";
  /// Linux emulates these where the CPU forbids them, which is all that a run
  /// would time.
  const NameSet Emulated = "S[GIL]DT* SMSW* STR{m,16r,32r,64r}";
  const NameSet ChangesFrame = "ENTER LEAVE* IRET* UIRET ERET? SYS{RET,EXIT}*";
  /// These have an address, but no data moves through it to a register.
  const NameSet MovesNoData = "NOOP* PREFETCH* CL{FLUSH*,WB,DEMOTE} "
                              "V{GATHER,SCATTER}PF* {,V}{LD,ST}MXCSR "
                              "{,F}X{SAVE,RSTOR}* {PUSH,POP}{16,64}* MOVDIR* "
                              "ENQCMD* F{LD,ST,N,SAVE,RSTOR}*";
  /// Scalar operations of one input, whose first operand gives the other lanes.
  const NameSet MergesLanes =
      "{,V}{SQRT,RCP,RCP14,RSQRT,RSQRT14,ROUND,RNDSCALE,GETEXP,GETMANT,REDUCE}"
      "S[SDH]* {,V}CVT*2S[SDH]*";
  const NameSet AddressInRAX = "CLZERO64r MONITOR{,X}64rrr";
  const NameSet AddressInRegister = "MOVDIR64B64* ENQCMD*64* UMONITOR64";
};

} // namespace

X86Policy::X86Policy(const Encoder &Enc, const Options &Opts)
    : OpcodePolicy(Enc), Usable(Enc.machine().registers().getNumRegs()),
      Files(Usable.size(), RegisterFile::Other),
      Features(Enc.machine().subtarget()), X87(Enc),
      ConditionType(Enc.describe(*Enc.findOpcode("CMOV64rr"))
                        .operands()
                        .back()
                        .OperandType) {
  const MCRegisterInfo &Registers = Enc.machine().registers();
  // Every CPU has the first sixteen registers of a file.
  auto AddFile = [&](StringRef Class, RegisterFile File, unsigned Count = 16) {
    for (MCRegister Whole : Enc.regClass(Class))
      for (MCRegister Reg : Registers.subregs_inclusive(Whole)) {
        Files[Reg] = File;
        Usable[Reg] = Registers.getEncodingValue(Whole) < Count;
      }
  };
  AddFile("GR64_NOSP", RegisterFile::General);
  AddFile("VR512", RegisterFile::Vector, Opts.AvoidUpperSSERegisters ? 8 : 16);
  AddFile("VK16PAIR", RegisterFile::Mask);
  AddFile("VR64", RegisterFile::Legacy);
  AddFile("RST", RegisterFile::Legacy, 7);
  Files[Enc.reg("EFLAGS")] = RegisterFile::Flags;
  for (StringRef Name : {"AH", "BH", "CH", "DH", "ST0"})
    Usable[Enc.reg(Name)] = false;
  Usable[Enc.reg("ES")] = true;
}

Error X86Policy::checkRepeatable(unsigned Opcode) const {
  StringRef Name = Enc.opcodeName(Opcode);
  const char *Reason =
      !x86::hasEncoding(Enc.describe(Opcode)) ? "it is a pseudo-instruction"
      : Name.ends_with("_PREFIX")             ? "it is a prefix"
      : x86::isSystemCall(Name)               ? "it is a system call"
      : Only32Bit.contains(Name) ? "it is for 16-bit or 32-bit mode"
      : Waits.contains(Name)     ? "it waits for an event"
      : Emulated.contains(Name)  ? "it is privileged, or emulated by the kernel"
      : ChangesFrame.contains(Name) ? "it changes the stack frame"
                                    : nullptr;
  return Reason ? createStringError(Reason) : Error::success();
}

Error X86Policy::checkFeatures(const InstForm &Form) {
  StringRef Name = Enc.opcodeName(Form.Opcode);
  // No tile register is usable, so there is no example to encode.
  bool HasTiles = any_of(Form.Operands, [&](const OperandSlot &Slot) {
    return Slot.Class == &Enc.regClass("TILE");
  });
  x86::Encoding How = x86::Encoding::VEX;
  if (!HasTiles) {
    Expected<MCInst> Example = makeExample(Form);
    if (!Example)
      return Example.takeError();
    Bytes Code;
    if (Error E = Enc.encode(*Example, Code))
      return E;
    How = x86::classifyEncoding(Code);
  }
  if (StringRef Missing = Features.findMissing(Name, How);
      !Missing.empty() && knowsFeatures())
    return lacksFeature(Missing);
  if (HasTiles)
    return createStringError(
        "it needs tile registers, which snippets cannot set up");
  return Error::success();
}

void X86Policy::setAddress(InstForm &Form, unsigned First) const {
  MutableArrayRef<OperandSlot> Address =
      MutableArrayRef(Form.Operands).slice(First, x86::AddressSize);
  Address[x86::Base].IsPointer = true;
  Address[x86::Displacement].Role = OperandSlot::Offset;
  Address[x86::Displacement].Value = MCOperand::createImm(0);
  Address[x86::Segment].fix(MCOperand::createReg(MCRegister()));
  if (MovesNoData.contains(Enc.opcodeName(Form.Opcode)))
    Form.Loads = Form.Stores = false;
  else if (!Form.Stores)
    Form.Loads = true;

  OperandSlot &Index = Address[x86::Index];
  if (fileOf(*Index.Class->begin()) != RegisterFile::Vector)
    return Index.fix(MCOperand::createReg(MCRegister()));
  // A gather or scatter, which clears its mask as it goes.
  Index.IsSecondary = true;
  Index.Pattern = 0;
  unsigned NumDefs = Enc.describe(Form.Opcode).getNumDefs();
  for (OperandSlot &Slot : Form.Operands)
    if (Slot.Role == OperandSlot::Tied && Slot.TiedTo + 1 == NumDefs) {
      Slot.IsConsumed = Slot.IsSecondary = true;
      Form.Operands[Slot.TiedTo].IsSecondary = true;
      Slot.Pattern = ~uint64_t(0);
    }
}

/// String instructions and others without the usual five operands.
void X86Policy::setImplicitAddresses(InstForm &Form) const {
  StringRef Name = Enc.opcodeName(Form.Opcode);
  SmallVector<OperandSlot *, 3> Parts;
  for (auto [Info, Slot] :
       zip(Enc.describe(Form.Opcode).operands(), Form.Operands))
    if (Info.OperandType == MCOI::OPERAND_MEMORY)
      Parts.push_back(&Slot);
  // Only a source has a segment, and it comes last.
  if (Parts.size() > 1) {
    Parts.pop_back_val()->fix(MCOperand::createReg(MCRegister()));
    OperandSlot &Source = *Parts.pop_back_val();
    Source.fix(Source.Class ? MCOperand::createReg(Enc.reg("RSI"))
                            : MCOperand::createImm(ScratchAddress));
  }
  if (!Parts.empty())
    Parts.front()->fix(MCOperand::createReg(Enc.reg("RDI")));

  for (MCRegister Reg : Form.ImplicitUses) {
    MCRegister Whole = Enc.aliasIn("GR64", Reg);
    if (Whole == Enc.reg("RSI") || Whole == Enc.reg("RDI") ||
        (Whole == Enc.reg("RAX") && AddressInRAX.contains(Name)) ||
        (Whole == Enc.reg("RBX") && Name == "XLAT"))
      Form.ImplicitPointers.push_back(Whole);
  }
}

static uint64_t getFloatingPattern(StringRef Name) {
  constexpr uint64_t BrainFloatsOfOne = 0x3f80'3f80'3f80'3f80;
  StringRef Source = Name.take_until(isLower);
  if (Source.contains("CVT"))
    Source = Source.rsplit('2').first;
  if (Source.contains("BF16"))
    return BrainFloatsOfOne;
  if (Source.contains("PD") || Source.contains("SD"))
    return DoubleNearOne;
  return Source.contains("PH") || Source.contains("SH") ? HalvesOfOne
                                                        : FloatsNearOne;
}

void X86Policy::setValues(InstForm &Form) const {
  StringRef Name = Enc.opcodeName(Form.Opcode);
  if ((Enc.describe(Form.Opcode).hasImplicitUseOfPhysReg(Enc.reg("MXCSR")) &&
       (Form.Loads || !x86::findAddress(Enc, Form.Opcode))) ||
      Name.contains("RCP") || Name.contains("RSQRT"))
    Form.VectorPattern = Form.MemoryPattern = getFloatingPattern(Name);
  if (Name.contains("MASKMOV"))
    Form.VectorPattern = ~uint64_t(0);

  // Dividing by one leaves the dividend as it is, and can never overflow.
  Name.consume_front("I");
  if (Name.consume_front("DIV") && isDigit(Name.front())) {
    Form.GeneralValue = Form.MemoryPattern = 1;
    Form.SpecialValues = {{Enc.reg("RAX"), APInt(64, 0x7f)}};
    if (!Name.starts_with("8"))
      Form.SpecialValues.push_back({Enc.reg("RDX"), APInt(64, 0)});
  }
}

void X86Policy::correctDataFlow(InstForm &Form) const {
  StringRef Name = Enc.opcodeName(Form.Opcode);
  if (is_contained({"CWD", "CDQ", "CQO"}, Name))
    erase(Form.ImplicitDefs, Form.ImplicitUses.front());
  if (Name.starts_with("CMPXCHG") && Name.ends_with("rr"))
    Form.Operands[0].Role = OperandSlot::DefAndUse;
  if (Name.starts_with("VZERO"))
    Form.ImplicitDefs.clear();
  if (AddressInRegister.contains(Name))
    Form.Operands[0].IsPointer = true;

  bool IsMasked = false;
  for (OperandSlot &Slot : Form.Operands)
    if (Slot.Class &&
        StringRef(Enc.machine().registers().getRegClassName(Slot.Class))
            .ends_with("WM"))
      IsMasked = Slot.IsSecondary = true;
  auto IsVector = [&](const OperandSlot &Slot) {
    return Slot.isRead() &&
           fileOf(*Slot.Class->begin()) == RegisterFile::Vector;
  };
  auto Sources =
      to_vector(make_pointer_range(make_filter_range(Form.Operands, IsVector)));
  // Masked-off lanes keep the destination's value.
  if (IsMasked && Sources.size() > 1 && Sources[0]->Role == OperandSlot::Tied) {
    Sources[0]->IsSecondary = true;
    Sources.erase(Sources.begin());
  }
  if (Sources.size() > 1 && MergesLanes.contains(Name))
    Sources[0]->IsSecondary = true;
}

/// The cost of LEA depends on which parts its address has.
std::vector<InstForm> X86Policy::listAddressShapes(const InstForm &Form) const {
  struct Shape {
    const char *Config;
    int Scale, Displacement;
  };
  std::vector<InstForm> Forms;
  for (Shape S : {Shape{"", 0, 42},
                  {"base + index", 1, 0},
                  {"base + index + 42", 1, 42},
                  {"base + index * 2", 2, 0},
                  {"base + index * 2 + 42", 2, 42}}) {
    InstForm &New = Forms.emplace_back(Form);
    New.Config = S.Config;
    OperandSlot *Address = &New.Operands[1];
    Address[x86::Scale].fix(MCOperand::createImm(std::max(S.Scale, 1)));
    Address[x86::Displacement].fix(MCOperand::createImm(S.Displacement));
    Address[x86::Segment].fix(MCOperand::createReg(MCRegister()));
    if (!S.Scale)
      Address[x86::Index].fix(MCOperand::createReg(MCRegister()));
  }
  return Forms;
}

std::vector<InstForm> X86Policy::listConditions(const InstForm &Form) const {
  ArrayRef<MCOperandInfo> Operands = Enc.describe(Form.Opcode).operands();
  if (Operands.empty() || Operands.back().OperandType != ConditionType)
    return {Form};
  std::vector<InstForm> Forms(x86::NumConditions, Form);
  for (auto [Condition, New] : enumerate(Forms))
    New.Operands.back().fix(MCOperand::createImm(Condition));
  return Forms;
}

Expected<std::vector<InstForm>> X86Policy::refine(InstForm Form) {
  if (Error E = checkRepeatable(Form.Opcode))
    return std::move(E);
  if (Enc.opcodeName(Form.Opcode).starts_with("LEA"))
    return listAddressShapes(Form);
  if (std::optional<unsigned> Address = x86::findAddress(Enc, Form.Opcode))
    setAddress(Form, *Address);
  else
    setImplicitAddresses(Form);
  if (Error E = checkFeatures(Form))
    return std::move(E);
  setValues(Form);
  correctDataFlow(Form);
  X87.refine(Form);
  return listConditions(Form);
}

/// Mixing SSE with AVX code is slow on some CPUs.
static bool isAVX(StringRef Name) {
  return Name.starts_with("V") || Name.starts_with("K");
}

std::optional<MCInst> X86Policy::load(MCRegister Reg, MCRegister Base,
                                      const InstForm &Form) const {
  if (MCRegister Vector = Enc.aliasIn("VR128", Reg))
    return Enc.make(isAVX(Enc.opcodeName(Form.Opcode)) ? "VMOVDQArm"
                                                       : "MOVDQArm",
                    {Vector, Base, 1, "", 0, ""});
  if (Enc.isIn("VR64", Reg))
    return Enc.make("MMX_MOVQ64rm", {Reg, Base, 1, "", 0, ""});
  return std::nullopt;
}

std::optional<MCInst> X86Policy::bridge(MCRegister From, MCRegister To,
                                        const InstForm &Form) const {
  using File = RegisterFile;
  auto Between = [&](File A, File B) {
    return fileOf(From) == A && fileOf(To) == B;
  };
  auto Make = [&](StringRef Opcode, StringRef ToClass, StringRef FromClass) {
    MCRegister Def = Enc.aliasIn(ToClass, To),
               Use = Enc.aliasIn(FromClass, From);
    return Def && Use ? std::optional(Enc.make(Opcode, {Def, Use}))
                      : std::nullopt;
  };
  bool IsAVX = isAVX(Enc.opcodeName(Form.Opcode));
  MCRegister From64 = Enc.aliasIn("GR64", From), To64 = Enc.aliasIn("GR64", To);

  if (Between(File::General, File::General))
    return Enc.make("XOR64rr", {To64, To64, From64});
  if (Between(File::General, File::Flags))
    return Enc.make("CMP64ri8", {From64, 1});
  if (Between(File::Flags, File::General))
    return Enc.make("CMOV64rr", {To64, To64, To64, x86::Below});
  if (Between(File::General, File::Vector))
    return Make(IsAVX ? "VMOV64toPQIrr" : "MOV64toPQIrr", "VR128", "GR64");
  if (Between(File::Vector, File::General))
    return Make(IsAVX ? "VMOVPQIto64rr" : "MOVPQIto64rr", "GR64", "VR128");
  if (Between(File::General, File::Mask))
    return Make("KMOVWkr", "VK16", "GR32");
  if (Between(File::Mask, File::General))
    return Make("KMOVWrk", "GR32", "VK16");
  if (Between(File::Vector, File::Mask))
    return Make("VPMOVD2MZ128kr", "VK16", "VR128");
  if (Between(File::Mask, File::Vector))
    return Make("VPMOVM2DZ128rk", "VR128", "VK16");
  if (Between(File::General, File::Legacy))
    return Make("MMX_MOVD64to64rr", "VR64", "GR64");
  if (Between(File::Legacy, File::General))
    return Make("MMX_MOVD64from64rr", "GR64", "VR64");
  return std::nullopt;
}

SmallVector<MCInst, 2> X86Policy::reset(MCRegister Reg, const APInt &Value,
                                        MCRegister Spare) const {
  switch (fileOf(Reg)) {
  case RegisterFile::General:
    return {Enc.make("MOV32ri", {Enc.aliasIn("GR32", Reg),
                                 static_cast<int64_t>(Value.getZExtValue())})};
  case RegisterFile::Flags: {
    MCRegister Zero = Enc.aliasIn("GR32", Spare);
    return {Enc.make("XOR32rr", {Zero, Zero, Zero})};
  }
  case RegisterFile::Vector:
    if (!Value.isAllOnes())
      return {};
    return {Enc.make(Enc.isIn("VR256", Reg) ? "VPCMPEQDYrr" : "VPCMPEQDrr",
                     {Reg, Reg, Reg})};
  case RegisterFile::Mask:
    return {Enc.make("KXNORWkk", {Reg, "K0", "K0"})};
  case RegisterFile::Legacy:
    if (Reg != Enc.reg("ST0"))
      return {};
    return {Enc.make("ST_FPrr", {Reg}), Enc.make("LD_Frr", {"ST1"})};
  case RegisterFile::Other:
    break;
  }
  return {};
}

std::unique_ptr<OpcodePolicy>
exegesis::createX86Policy(const Encoder &Enc,
                          const OpcodePolicy::Options &Opts) {
  return std::make_unique<X86Policy>(Enc, Opts);
}
