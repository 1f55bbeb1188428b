//===- AArch64CodeWriter.cpp - The code around an AArch64 snippet ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/CodeWriter.h"

using namespace llvm;
using namespace llvm::exegesis;

namespace {

class AArch64CodeWriter : public CodeWriter {
public:
  explicit AArch64CodeWriter(const perf::Machine &M) : CodeWriter(M) {}

  MCRegister scratchRegister() const override { return Enc.reg("X0"); }
  MCRegister defaultLoopRegister() const override { return Enc.reg("X19"); }
  const MCRegisterClass &loopRegisters() const override {
    return Enc.regClass("GPR64common");
  }
  unsigned widthInBits(MCRegister Reg) const override;
  void setRegisters(ArrayRef<RegisterValue> Values, Bytes &Code) const override;
  void copyPointer(MCRegister To, MCRegister From, Bytes &Code) const override {
    Enc.emit(Code, "ADDXri", {To, From, 0, 0});
  }
  void align(unsigned Alignment, Bytes &Code) const override {
    while (Code.size() % Alignment)
      Enc.emit(Code, "HINT", {0});
  }
  size_t closeLoop(MCRegister Counter, size_t Top, Bytes &Code) const override;
  Bytes makeFunction(ArrayRef<uint8_t> Body,
                     function_ref<bool(MCRegister)> IsWritten) const override;

private:
  void move(MCRegister To, uint64_t Value, Bytes &Code) const;
  void setThroughTemporary(MCRegister Reg, const APInt &Value,
                           Bytes &Code) const;
};

} // namespace

static constexpr int64_t InstructionSize = 4;

/// The operand by which MSR names a system register.
static std::optional<int64_t> getSystemRegister(StringRef Name) {
  if (Name == "NZCV")
    return 0xda10;
  if (Name == "FPCR")
    return 0xda20;
  if (Name == "FPSR")
    return 0xda21;
  return std::nullopt;
}

unsigned AArch64CodeWriter::widthInBits(MCRegister Reg) const {
  // A scalable vector is filled with a 64-bit pattern, and a predicate is all
  // true or all false.
  static constexpr std::pair<StringLiteral, unsigned> ByClass[] = {
      {"GPR64sp", 64}, {"GPR32common", 32}, {"FPR128", 128},
      {"FPR64", 64},   {"FPR32", 32},       {"FPR16", 16},
      {"FPR8", 8},     {"ZPR", 64},         {"PPR", 16}};
  for (const auto &[Class, Bits] : ByClass)
    if (Enc.isIn(Class, Reg))
      return Bits;
  return getSystemRegister(Enc.regName(Reg)) ? 32 : 0;
}

void AArch64CodeWriter::move(MCRegister To, uint64_t Value, Bytes &Code) const {
  auto Part = [&](int64_t Shift) -> int64_t { return Value >> Shift & 0xffff; };
  Enc.emit(Code, "MOVZXi", {To, Part(0), 0});
  for (int64_t Shift : {16, 32, 48})
    if (Part(Shift))
      Enc.emit(Code, "MOVKXi", {To, To, Part(Shift), Shift});
}

/// Uses X16, which the calling convention leaves to such glue.
void AArch64CodeWriter::setThroughTemporary(MCRegister Reg, const APInt &Value,
                                            Bytes &Code) const {
  constexpr int64_t AllElements = 31;
  if (Enc.isIn("PPR", Reg)) {
    if (Value.isZero())
      return Enc.emit(Code, "PFALSE", {Reg});
    return Enc.emit(Code, "PTRUE_B", {Reg, AllElements});
  }
  MCRegister Temporary = Enc.reg("X16");
  move(Temporary, Value.zextOrTrunc(64).getZExtValue(), Code);
  if (std::optional<int64_t> System = getSystemRegister(Enc.regName(Reg)))
    return Enc.emit(Code, "MSR", {*System, Temporary});
  if (Reg == Enc.reg("SP"))
    return copyPointer(Reg, Temporary, Code);
  if (Enc.isIn("ZPR", Reg))
    return Enc.emit(Code, "DUP_ZR_D", {Reg, Temporary});
  Enc.emit(Code, "FMOVXDr", {Enc.aliasIn("FPR64", Reg), Temporary});
  if (Value.getActiveBits() > 64) {
    move(Temporary, Value.extractBitsAsZExtValue(64, 64), Code);
    Enc.emit(Code, "INSvi64gpr", {Reg, Reg, 1, Temporary});
  }
}

void AArch64CodeWriter::setRegisters(ArrayRef<RegisterValue> Values,
                                     Bytes &Code) const {
  for (const auto &[Reg, Value] : Values)
    if (!Enc.aliasIn("GPR64common", Reg))
      setThroughTemporary(Reg, Value.zextOrTrunc(widthInBits(Reg)), Code);
  for (const auto &[Reg, Value] : Values)
    if (MCRegister Whole = Enc.aliasIn("GPR64common", Reg))
      move(Whole, Value.zextOrTrunc(widthInBits(Reg)).getZExtValue(), Code);
}

size_t AArch64CodeWriter::closeLoop(MCRegister Counter, size_t Top,
                                    Bytes &Code) const {
  auto DistanceToTop = [&] {
    return static_cast<int64_t>(Top - Code.size()) / InstructionSize;
  };
  Enc.emit(Code, "SUBXri", {Counter, Counter, 1, 0});
  if (isInt<19>(DistanceToTop())) {
    Enc.emit(Code, "CBNZX", {Counter, DistanceToTop()});
  } else {
    Enc.emit(Code, "CBZX", {Counter, 2});
    Enc.emit(Code, "B", {DistanceToTop()});
  }
  return Code.size() - InstructionSize;
}

Bytes AArch64CodeWriter::makeFunction(
    ArrayRef<uint8_t> Body, function_ref<bool(MCRegister)> IsWritten) const {
  SmallVector<MCRegister> Saved;
  for (StringRef Name : {"X18", "X19", "X20", "X21", "X22", "X23", "X24",
                         "X25", "X26", "X27", "X28", "FP",  "LR",  "D8",
                         "D9",  "D10", "D11", "D12", "D13", "D14", "D15"})
    if (IsWritten(Enc.reg(Name)))
      Saved.push_back(Enc.reg(Name));
  Bytes Code;
  for (MCRegister Reg : Saved)
    Enc.emit(Code, Enc.isIn("FPR64", Reg) ? "STRDpre" : "STRXpre",
             {"SP", Reg, "SP", -16});
  append_range(Code, Body);
  for (MCRegister Reg : reverse(Saved))
    Enc.emit(Code, Enc.isIn("FPR64", Reg) ? "LDRDpost" : "LDRXpost",
             {"SP", Reg, "SP", 16});
  Enc.emit(Code, "RET", {"LR"});
  return Code;
}

std::unique_ptr<CodeWriter>
exegesis::createAArch64CodeWriter(const perf::Machine &M) {
  return std::make_unique<AArch64CodeWriter>(M);
}
