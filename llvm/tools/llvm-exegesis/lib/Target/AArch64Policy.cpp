//===- AArch64Policy.cpp - Snippet rules for AArch64 ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM does not export which immediates and features an opcode accepts, but its
// disassembler knows both. So an example is encoded and decoded again.
//
//===----------------------------------------------------------------------===//

#include "Target/NameSet.h"
#include "Target/OpcodePolicy.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;
using namespace llvm::exegesis;

namespace {

class AArch64Policy : public OpcodePolicy {
public:
  explicit AArch64Policy(const Encoder &Enc);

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

  Error setAddress(InstForm &Form) const;
  Expected<Bytes> chooseImmediates(InstForm &Form);
  Error checkFeatures(unsigned Opcode, ArrayRef<uint8_t> Code);
  std::optional<MCInst> decode(unsigned Opcode, ArrayRef<uint8_t> Code,
                               const FeatureBitset &Features);

  std::vector<bool> Usable;
  std::vector<RegisterFile> Files;
  perf::MachineContext Context;
  /// The disassembler's, with whichever features are being tried.
  MCSubtargetInfo Subtarget;
  std::unique_ptr<MCDisassembler> Disassembler;
  /// The sets of features that opcodes have lacked so far.
  std::vector<FeatureBitset> KnownGaps;

  const NameSet System =
      "APAS SVC HVC SMC BRK HLT UDF DCPS? DRPS M{RS,RRS,SR,SRR}* "
      "SYS* WF?T T{START,COMMIT,CANCEL,TEST}";
  const NameSet NeedsSequence =
      "CPY{,F}[PME]* {,MOPS}SET{,G,GO}[PME]{,N,T,TN} MOVPRFX*";
  /// LLVM marks these as stores too, since they order memory.
  const NameSet OnlyLoads = "LD{X,AX,AR,LAR,AP,IAPP,FF1,NF1}*";
  const NameSet ShiftsOperand = "*r[sx]{,64}";
  const NameSet Doubles = "*{f64,64p,_D,Dr,Drr,Drrr,Dri}*";
  const NameSet Halves = "*{f16,16p,_H,Hr,Hrr,Hrrr,Hri}*";
};

} // namespace

AArch64Policy::AArch64Policy(const Encoder &Enc)
    : OpcodePolicy(Enc), Usable(Enc.machine().registers().getNumRegs()),
      Files(Usable.size(), RegisterFile::Other), Context(Enc.machine()),
      Subtarget(Enc.machine().subtarget()),
      Disassembler(Enc.machine().target().createMCDisassembler(Subtarget,
                                                               Context.get())) {
  const MCRegisterInfo &Registers = Enc.machine().registers();
  auto ForAliases = [&](MCRegister Reg, auto Action) {
    for (MCRegAliasIterator It(Reg, &Registers, true); It.isValid(); ++It)
      Action(*It);
  };
  for (auto [Class, File] : {std::pair("GPR64common", RegisterFile::General),
                             {"ZPR", RegisterFile::Vector},
                             {"PPR", RegisterFile::Mask}})
    for (MCRegister Whole : Enc.regClass(Class))
      ForAliases(Whole, [&, File = File](MCRegister Reg) {
        Files[Reg] = File;
        Usable[Reg] = true;
      });
  for (StringRef Name : {"X18", "FP", "LR", "XZR"})
    ForAliases(Enc.reg(Name), [&](MCRegister Reg) { Usable[Reg] = false; });
  Files[Enc.reg("NZCV")] = RegisterFile::Flags;
}

/// The base is the last operand that could be the stack pointer.
Error AArch64Policy::setAddress(InstForm &Form) const {
  auto Operands = reverse(Form.Operands);
  auto Base = find_if(Operands, [&](const OperandSlot &Slot) {
    return Slot.Class == &Enc.regClass("GPR64sp");
  });
  if (Base == Operands.end()) {
    bool HasVectorBase = any_of(Operands, [&](const OperandSlot &Slot) {
      return Slot.Class && fileOf(*Slot.Class->begin()) == RegisterFile::Mask;
    });
    Form.Loads = Form.Stores = false;
    return HasVectorBase ? createStringError("it takes a vector of addresses")
                         : Error::success();
  }
  Base->IsPointer = true;
  if (Base->Role == OperandSlot::Tied)
    Form.Operands[Base->TiedTo].IsSecondary = true;
  for (OperandSlot &Offset : make_range(Operands.begin(), Base))
    Offset.IsSecondary = true;
  if (OnlyLoads.contains(Enc.opcodeName(Form.Opcode)))
    Form.Stores = false;
  return Error::success();
}

std::optional<MCInst> AArch64Policy::decode(unsigned Opcode,
                                            ArrayRef<uint8_t> Code,
                                            const FeatureBitset &Features) {
  Subtarget.setFeatureBits(Features);
  MCInst Inst;
  uint64_t Size;
  if (Disassembler->getInstruction(Inst, Size, Code, 0, nulls()) !=
          MCDisassembler::Success ||
      Inst.getOpcode() != Opcode)
    return std::nullopt;
  return Inst;
}

/// Returns the example's encoding.
Expected<Bytes> AArch64Policy::chooseImmediates(InstForm &Form) {
  // A first immediate of zero can make a mere move, but is the plain case for
  // an offset or a shift.
  const MCInstrDesc &Desc = Enc.describe(Form.Opcode);
  bool PrefersZero = Desc.mayLoad() || Desc.mayStore() ||
                     ShiftsOperand.contains(Enc.opcodeName(Form.Opcode));
  for (auto [First, Rest] :
       {std::pair(PrefersZero ? 0 : 1, 0), {0, 0}, {1, 1}, {2, 2}}) {
    int Next = First;
    for (OperandSlot &Slot : Form.Operands)
      if (!Slot.Class)
        Slot.fix(MCOperand::createImm(std::exchange(Next, Rest)));
    Expected<MCInst> Example = makeExample(Form);
    if (!Example)
      return Example.takeError();
    Bytes Code;
    if (errorToBool(Enc.encode(*Example, Code)))
      continue;
    std::optional<MCInst> Decoded = decode(Form.Opcode, Code, ~FeatureBitset());
    if (!Decoded || Decoded->size() != Form.Operands.size())
      continue;
    for (auto [Slot, Operand] : zip(Form.Operands, *Decoded))
      if (!Slot.Class)
        Slot.fix(Operand);
    return Code;
  }
  return createStringError("it has no encoding of its own");
}

Error AArch64Policy::checkFeatures(unsigned Opcode, ArrayRef<uint8_t> Code) {
  const MCSubtargetInfo &CPU = Enc.machine().subtarget();
  auto IsEnough = [&](const FeatureBitset &Extra) {
    return decode(Opcode, Code, CPU.getFeatureBits() | Extra).has_value();
  };
  if (!knowsFeatures() || IsEnough({}))
    return Error::success();
  auto Known = find_if(KnownGaps, IsEnough);
  FeatureBitset Gap = Known != KnownGaps.end() ? *Known : ~FeatureBitset();
  SmallVector<StringRef> Names;
  for (const SubtargetFeatureKV &Feature : CPU.getAllProcessorFeatures()) {
    if (!Gap[Feature.Value] || IsEnough(Gap.reset(Feature.Value)))
      continue;
    Gap.set(Feature.Value);
    Names.push_back(Feature.Key);
  }
  if (Known == KnownGaps.end())
    KnownGaps.push_back(Gap);
  return lacksFeature(join(Names, " and "));
}

Expected<std::vector<InstForm>> AArch64Policy::refine(InstForm Form) {
  StringRef Name = Enc.opcodeName(Form.Opcode);
  if (System.contains(Name))
    return createStringError("it is a system instruction");
  if (NeedsSequence.contains(Name))
    return createStringError("it is only valid as part of a sequence");
  if (Form.Loads || Form.Stores || Name.starts_with("PRF")) {
    if (Error E = setAddress(Form))
      return std::move(E);
  } else if (Name.starts_with("F")) {
    Form.VectorPattern = Doubles.contains(Name)  ? DoubleNearOne
                         : Halves.contains(Name) ? HalvesOfOne
                                                 : FloatsNearOne;
  } else if (Name.drop_front().starts_with("DIV")) {
    Form.GeneralValue = 1;
    Form.VectorPattern = 0x1'0000'0001;
  }
  // A governing predicate, unless predicates are also the data.
  auto IsMask = [&](const OperandSlot &Slot) {
    return Slot.Role == OperandSlot::Use &&
           fileOf(*Slot.Class->begin()) == RegisterFile::Mask;
  };
  if (auto *Governing = find_if(Form.Operands, IsMask);
      Governing != Form.Operands.end())
    Governing->IsSecondary = true;

  Expected<Bytes> Code = chooseImmediates(Form);
  if (!Code)
    return Code.takeError();
  if (Error E = checkFeatures(Form.Opcode, *Code))
    return std::move(E);
  return std::vector{Form};
}

std::optional<MCInst> AArch64Policy::bridge(MCRegister From, MCRegister To,
                                            const InstForm &) const {
  using File = RegisterFile;
  constexpr int NotEqual = 1;
  auto Between = [&](File A, File B) {
    return fileOf(From) == A && fileOf(To) == B;
  };
  MCRegister FromX = Enc.aliasIn("GPR64", From), ToX = Enc.aliasIn("GPR64", To);
  if (Between(File::General, File::General))
    return Enc.make("EORXrs", {ToX, ToX, FromX, 0});
  if (Between(File::General, File::Flags))
    return Enc.make("SUBSXri", {"XZR", FromX, 1, 0});
  if (Between(File::Flags, File::General))
    return Enc.make("CSELXr", {ToX, ToX, ToX, NotEqual});
  if (Between(File::General, File::Vector))
    return Enc.make("FMOVXDr", {Enc.aliasIn("FPR64", To), FromX});
  if (Between(File::Vector, File::General))
    return Enc.make("FMOVDXr", {ToX, Enc.aliasIn("FPR64", From)});
  if (Between(File::General, File::Mask))
    return Enc.make("WHILELS_PXX_B", {Enc.aliasIn("PPR", To), "XZR", FromX});
  if (MCRegister Mask = Enc.aliasIn("PPR", From);
      Between(File::Mask, File::General))
    return Enc.make("CNTP_XPP_B", {ToX, Mask, Mask});
  return std::nullopt;
}

std::optional<MCInst> AArch64Policy::load(MCRegister Reg, MCRegister Base,
                                          const InstForm &) const {
  if (MCRegister Vector = Enc.aliasIn("FPR64", Reg))
    return Enc.make("LDRDui", {Vector, Base, 0});
  return std::nullopt;
}

SmallVector<MCInst, 2> AArch64Policy::reset(MCRegister Reg, const APInt &,
                                            MCRegister) const {
  if (fileOf(Reg) != RegisterFile::Flags)
    return {};
  return {Enc.make("SUBSXrs", {"XZR", "XZR", "XZR", 0})};
}

std::unique_ptr<OpcodePolicy>
exegesis::createAArch64Policy(const Encoder &Enc) {
  return std::make_unique<AArch64Policy>(Enc);
}
