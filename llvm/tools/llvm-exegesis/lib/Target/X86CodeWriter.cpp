//===- X86CodeWriter.cpp - The code around an x86-64 snippet --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/CodeWriter.h"
#include "Target/X86.h"

using namespace llvm;
using namespace llvm::exegesis;

namespace {

class X86CodeWriter : public CodeWriter {
public:
  explicit X86CodeWriter(const perf::Machine &M);

  MCRegister scratchRegister() const override { return Enc.reg("RDI"); }
  MCRegister defaultLoopRegister() const override { return Enc.reg("R8"); }
  const MCRegisterClass &loopRegisters() const override {
    return Enc.regClass("GR64_NOREX2_NOSP");
  }
  unsigned widthInBits(MCRegister Reg) const override {
    return Setters[Reg].Bits;
  }
  void setRegisters(ArrayRef<RegisterValue> Values, Bytes &Code) const override;
  void copyPointer(MCRegister To, MCRegister From, Bytes &Code) const override {
    Enc.emit(Code, "MOV64rr", {To, From});
  }
  void align(unsigned Alignment, Bytes &Code) const override;
  size_t closeLoop(MCRegister Counter, size_t Top, Bytes &Code) const override;
  Bytes makeFunction(ArrayRef<uint8_t> Body,
                     function_ref<bool(MCRegister)> IsWritten) const override;

private:
  /// In the order of use: the general registers come last, since the others
  /// need the stack and the stack pointer may be one of them.
  enum class Method { X87Stack, Load, LoadImplicit, Flags, Direction, Move };
  struct Setter {
    Method How = Method::Move;
    unsigned Bits = 0;
    StringRef Opcode;
    /// Copies a register that already has the value.
    StringRef CopyOpcode;
  };

  void fillX87Stack(ArrayRef<RegisterValue> Values, Bytes &Code) const;
  void stage(const APInt &Value, Bytes &Code) const;
  void load(const RegisterValue &Wanted, SmallVectorImpl<RegisterValue> &Loaded,
            Bytes &Code) const;

  /// Constants pass through the red zone below the stack pointer.
  static constexpr int64_t StagingOffset = -64;
  /// By register.
  std::vector<Setter> Setters;
};

} // namespace

X86CodeWriter::X86CodeWriter(const perf::Machine &M)
    : CodeWriter(M), Setters(M.registers().getNumRegs()) {
  bool HasAVX = M.subtarget().checkFeatures("+avx");
  bool HasWideMasks = M.subtarget().checkFeatures("+avx512bw");
  const std::pair<StringRef, Setter> ByClass[] = {
      {"GR64", {Method::Move, 64, "MOV64ri"}},
      {"GR32", {Method::Move, 32, "MOV32ri"}},
      {"GR16", {Method::Move, 16, "MOV16ri"}},
      {"GR8", {Method::Move, 8, "MOV8ri"}},
      {"VR128X", {Method::Load, 128, "VMOVDQU32Z128rm", "VMOVDQA32Z128rr"}},
      {"VR128",
       {Method::Load, 128, HasAVX ? "VMOVDQUrm" : "MOVDQUrm",
        HasAVX ? "VMOVDQArr" : "MOVDQArr"}},
      {"VR256X", {Method::Load, 256, "VMOVDQU32Z256rm", "VMOVDQA32Z256rr"}},
      {"VR256", {Method::Load, 256, "VMOVDQUYrm", "VMOVDQAYrr"}},
      {"VR512", {Method::Load, 512, "VMOVDQU32Zrm", "VMOVDQA32Zrr"}},
      {"VK64",
       {Method::Load, 64, HasWideMasks ? "KMOVQkm" : "KMOVWkm",
        HasWideMasks ? "KMOVQkk" : "KMOVWkk"}},
      {"VR64", {Method::Load, 64, "MMX_MOVQ64rm", "MMX_MOVQ64rr"}},
      {"RST", {Method::X87Stack, 80, ""}},
      {"RFP80", {Method::X87Stack, 80, ""}}};
  for (const auto &[Class, Set] : ByClass)
    for (MCRegister Reg : Enc.regClass(Class))
      Setters[Reg] = Set;
  Setters[Enc.reg("RIP")] = {};
  Setters[Enc.reg("MXCSR")] = {Method::LoadImplicit, 32, "LDMXCSR"};
  Setters[Enc.reg("FPCW")] = {Method::LoadImplicit, 16, "FLDCW16m"};
  Setters[Enc.reg("EFLAGS")] = {Method::Flags, 32, ""};
  Setters[Enc.reg("DF")] = {Method::Direction, 1, ""};
}

void X86CodeWriter::stage(const APInt &Value, Bytes &Code) const {
  APInt Words = Value.zext(alignTo(Value.getBitWidth(), 32));
  for (int64_t Bit = 0; Bit < Words.getBitWidth(); Bit += 32)
    Enc.emit(Code, "MOV32mi",
             {"RSP", 1, "", StagingOffset + Bit / 8, "",
              Words.extractBits(32, Bit).getSExtValue()});
}

/// Pushes values down to the deepest register named, and zeros in any gaps.
void X86CodeWriter::fillX87Stack(ArrayRef<RegisterValue> Values,
                                 Bytes &Code) const {
  SmallVector<APInt, 8> Stack;
  for (const auto &[Reg, Value] : Values) {
    if (Setters[Reg].How != Method::X87Stack)
      continue;
    size_t Depth = Enc.regName(Reg).back() - '0';
    Stack.resize(std::max(Stack.size(), Depth + 1), APInt(80, 0));
    Stack[Depth] = Value.zextOrTrunc(80);
  }
  if (!Stack.empty())
    Enc.emit(Code, "FNINIT");
  for (const APInt &Value : reverse(Stack)) {
    stage(Value, Code);
    Enc.emit(Code, "LD_F80m", {"RSP", 1, "", StagingOffset, ""});
  }
}

/// A load of staged words is slow, so it is done once for each value.
void X86CodeWriter::load(const RegisterValue &Wanted,
                         SmallVectorImpl<RegisterValue> &Loaded,
                         Bytes &Code) const {
  const Setter &Set = Setters[Wanted.Register];
  erase_if(Loaded, [&](const RegisterValue &Earlier) {
    return Enc.machine().registers().regsOverlap(Earlier.Register,
                                                 Wanted.Register);
  });
  for (const auto &[Reg, Value] : Loaded)
    if (Setters[Reg].Opcode == Set.Opcode && Value == Wanted.Value)
      return Enc.emit(Code, Set.CopyOpcode, {Wanted.Register, Reg});
  stage(Wanted.Value, Code);
  Enc.emit(Code, Set.Opcode,
           {Wanted.Register, "RSP", 1, "", StagingOffset, ""});
  Loaded.push_back(Wanted);
}

void X86CodeWriter::setRegisters(ArrayRef<RegisterValue> Values,
                                 Bytes &Code) const {
  fillX87Stack(Values, Code);
  SmallVector<RegisterValue, 32> Ordered(Values);
  stable_sort(Ordered, [&](const RegisterValue &A, const RegisterValue &B) {
    return Setters[A.Register].How < Setters[B.Register].How;
  });

  SmallVector<RegisterValue> Loaded;
  for (const auto &[Reg, Wanted] : Ordered) {
    const Setter &Set = Setters[Reg];
    APInt Value = Wanted.zextOrTrunc(Set.Bits);
    switch (Set.How) {
    case Method::X87Stack:
      break;
    case Method::Load:
      load({Reg, Value}, Loaded, Code);
      break;
    case Method::LoadImplicit:
      stage(Value, Code);
      Enc.emit(Code, Set.Opcode, {"RSP", 1, "", StagingOffset, ""});
      break;
    case Method::Flags:
      Enc.emit(Code, "PUSH64i32", {Value.getSExtValue()});
      Enc.emit(Code, "POPF64");
      break;
    case Method::Direction:
      Enc.emit(Code, Value.isZero() ? "CLD" : "STD");
      break;
    case Method::Move:
      Enc.emit(Code, Set.Opcode, {Reg, Value.getSExtValue()});
      break;
    }
  }
  // Many slow loads could outlast a short snippet, and hide its cost.
  if (Loaded.size() > 2)
    Enc.emit(Code, "LFENCE");
}

void X86CodeWriter::align(unsigned Alignment, Bytes &Code) const {
  constexpr unsigned LongNopSize = 8;
  size_t End = alignTo(Code.size(), Alignment);
  while (Code.size() + LongNopSize <= End)
    Enc.emit(Code, "NOOPL", {"RAX", 1, "RAX", 0x200, ""});
  while (Code.size() < End)
    Enc.emit(Code, "NOOP");
}

size_t X86CodeWriter::closeLoop(MCRegister Counter, size_t Top,
                                Bytes &Code) const {
  Enc.emit(Code, "ADD64ri8", {Counter, Counter, -1});
  size_t Branch = Code.size();
  x86::branchBack(x86::NotEqual, Top, Code);
  return Branch;
}

Bytes X86CodeWriter::makeFunction(
    ArrayRef<uint8_t> Body, function_ref<bool(MCRegister)> IsWritten) const {
  SmallVector<MCRegister> Saved;
  for (StringRef Name : {"RBP", "R15", "R14", "R13", "R12", "RBX"})
    if (IsWritten(Enc.reg(Name)))
      Saved.push_back(Enc.reg(Name));
  Bytes Code;
  for (MCRegister Reg : Saved)
    Enc.emit(Code, "PUSH64r", {Reg});
  append_range(Code, Body);
  if (IsWritten(Enc.reg("DF")))
    Enc.emit(Code, "CLD");
  for (MCRegister Reg : reverse(Saved))
    Enc.emit(Code, "POP64r", {Reg});
  Enc.emit(Code, "RET64");
  return Code;
}

std::unique_ptr<CodeWriter>
exegesis::createX86CodeWriter(const perf::Machine &M) {
  return std::make_unique<X86CodeWriter>(M);
}
