//===- Block.cpp - Runs x86-64 code that has no annotations ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Snippet/Block.h"
#include "Target/X86.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCValue.h"

using namespace llvm;
using namespace llvm::exegesis;

/// What memory holds: a valid pointer. In a loop its upper half is not zero, so
/// that 32-bit elements can be divided by.
static constexpr uint64_t BlockFill = 0x1234'5600, LoopFill = 0x12'1234'5600;
static constexpr uint64_t FirstSymbolAddress = 0x2000'0000;
static constexpr uint64_t RelativeDataAddress =
    DefaultCodeAddress + 0x1000'0000;
static constexpr uint64_t FirstExitAddress = DefaultCodeAddress - 0x1000'0000;
static constexpr uint64_t CacheLine = 64;

static bool isJump(const Encoder &Enc, const MCInst &Inst) {
  StringRef Name = Enc.opcodeName(Inst.getOpcode());
  return Name.starts_with("JCC_") || Name.starts_with("JMP_");
}

static std::optional<unsigned> getCondition(const MCInst &Jump) {
  if (Jump.getNumOperands() < 2)
    return std::nullopt;
  return Jump.getOperand(1).getImm();
}

static Error checkRunnable(const Encoder &Enc, const MCInst &Inst) {
  const MCInstrDesc &Desc = Enc.describe(Inst.getOpcode());
  StringRef Name = Enc.opcodeName(Inst.getOpcode());
  auto Refuse = [&](StringRef What) {
    return createStringError("it contains " + What + " (" + Name + ")");
  };
  if (x86::isSystemCall(Name))
    return Refuse("a system call");
  if (Desc.isCall())
    return Refuse("a call");
  if (Desc.isReturn())
    return Refuse("a return");
  if (Desc.isBranch() && !isJump(Enc, Inst))
    return Refuse("a branch that cannot be steered");
  if (!x86::hasEncoding(Desc) || Inst.size() < Desc.getNumOperands())
    return Refuse("an instruction without an encoding");
  return Error::success();
}

static MCRegister findSpareRegister(const Encoder &Enc,
                                    ArrayRef<MCInst> Insts) {
  SmallVector<MCRegister> Used;
  for (const MCInst &Inst : Insts) {
    const MCInstrDesc &Desc = Enc.describe(Inst.getOpcode());
    append_range(Used, Desc.implicit_uses());
    append_range(Used, Desc.implicit_defs());
    for (const MCOperand &Op : Inst)
      if (Op.isReg())
        Used.push_back(Op.getReg());
  }
  for (MCRegister &Reg : Used)
    Reg = Enc.aliasIn("GR64", Reg);
  for (StringRef Name : reverse(x86::GeneralRegisters))
    if (Name != "RSP" && !is_contained(Used, Enc.reg(Name)))
      return Enc.reg(Name);
  return MCRegister();
}

Expected<std::unique_ptr<Block>> Block::create(const CodeWriter &Writer,
                                               ArrayRef<MCInst> Insts) {
  constexpr size_t MaxInstructions = 100'000;
  const Encoder &Enc = Writer.encoder();
  if (Insts.empty())
    return createStringError("it has no instructions");
  if (Insts.size() > MaxInstructions)
    return createStringError("it has more than " + Twine(MaxInstructions) +
                             " instructions");
  for (const MCInst &Inst : Insts)
    if (Error E = checkRunnable(Enc, Inst))
      return std::move(E);

  std::unique_ptr<Block> B(new Block(Writer));
  B->Insts = Insts;
  B->Exits.resize(Insts.size());
  B->resolveSymbols();
  if (isJump(Enc, Insts.back())) {
    B->Loop.emplace(Enc, ArrayRef(B->Insts).drop_back());
    B->Spare = findSpareRegister(Enc, Insts);
  }
  return std::move(B);
}

/// Gives every symbol an array of its own.
void Block::resolveSymbols() {
  DenseMap<const MCSymbol *, uint64_t> Addresses;
  SymbolTargets.resize(Insts.size());
  for (auto [Inst, Target] : zip(Insts, SymbolTargets))
    for (auto [Index, Op] : enumerate(Inst)) {
      if (!Op.isExpr())
        continue;
      MCValue Value;
      Op.getExpr()->evaluateAsRelocatable(Value, nullptr);
      uint64_t Resolved = Value.getConstant();
      if (Value.getAddSym() && !Value.getSubSym()) {
        uint64_t Next = FirstSymbolAddress + Addresses.size() * ArraySpacing;
        Resolved +=
            Addresses.try_emplace(Value.getAddSym(), Next).first->second;
        std::optional<unsigned> Address =
            x86::findAddress(Enc, Inst.getOpcode());
        if (Address && Index == *Address + x86::Displacement)
          Target = DefaultCodeAddress + Resolved;
      }
      Op = MCOperand::createImm(Resolved);
    }
}

uint64_t Block::maxIterations() const {
  // Longer code would not run from the micro-op cache.
  constexpr uint64_t BaselineInstructions = 500;
  uint64_t Copies = divideCeil(BaselineInstructions, Insts.size());
  if (!Loop)
    return Copies;
  uint64_t Trips = Loop->maxTrips() / 2;
  return Spare || Loop->valuesForTrips(2 * Trips) ? Trips
                                                  : std::min(Trips, Copies);
}

bool Block::closeExit(uint64_t Address) {
  uint64_t Index = Address - FirstExitAddress;
  if (Index >= Exits.size() || Exits[Index] == ExitState::Harmless)
    return false;
  Exits[Index] = Exits[Index] == ExitState::AsWritten ? ExitState::Negated
                                                      : ExitState::Harmless;
  return true;
}

void Block::encodeBranch(size_t Index, CodeFragment &Fragment) const {
  std::optional<unsigned> Condition = getCondition(Insts[Index]);
  if (Condition && Exits[Index] == ExitState::Negated)
    *Condition ^= 1;
  x86::branchAhead(Condition, Fragment.Code);
  if (Condition && Exits[Index] != ExitState::Harmless)
    Fragment.referTo(FirstExitAddress + Index);
}

static bool hasVectorOperand(const Encoder &Enc, const MCInst &Inst) {
  return any_of(Inst, [&](const MCOperand &Op) {
    return Op.isReg() && Enc.aliasIn("VR512", Op.getReg());
  });
}

/// Encodes the first \p Count instructions.
Error Block::encode(size_t Count, CodeFragment &Fragment) const {
  // The block's own address is lost, and with it the alignment of its data.
  std::optional<uint64_t> Misalignment;
  for (size_t Index : seq(Count)) {
    const MCInst &Inst = Insts[Index];
    if (isJump(Enc, Inst)) {
      encodeBranch(Index, Fragment);
      continue;
    }
    if (Error E = Enc.encode(Inst, Fragment.Code))
      return E;
    std::optional<unsigned> FromEnd = x86::findRelativeDisplacement(Enc, Inst);
    if (!FromEnd)
      continue;
    if (SymbolTargets[Index]) {
      Fragment.referTo(*SymbolTargets[Index], *FromEnd);
      continue;
    }
    unsigned Address = *x86::findAddress(Enc, Inst.getOpcode());
    int64_t Offset = Inst.getOperand(Address + x86::Displacement).getImm();
    // In an object file, zero stands for a symbol that is not known yet.
    uint64_t Target = RelativeDataAddress +
                      (Offset ? Fragment.Code.size() + Offset % 0x800'0000
                              : Index * CacheLine);
    if (!Misalignment)
      Misalignment = Target % CacheLine;
    Target -= *Misalignment;
    Fragment.referTo(
        hasVectorOperand(Enc, Inst) ? alignDown(Target, 32) : Target, *FromEnd);
  }
  return Error::success();
}

void Block::setUp(const GeneralValues &General, uint64_t Fill,
                  Bytes &Code) const {
  std::vector<RegisterValue> Values;
  auto Set = [&](MCRegister Reg, const APInt &Value) {
    if (Reg && none_of(Values, [&](const RegisterValue &Known) {
          return Known.Register == Reg;
        }))
      Values.push_back({Reg, Value});
  };
  for (const MCInst &Inst : Insts)
    for (const MCOperand &Op : Inst)
      if (Op.isReg()) {
        Set(Enc.aliasIn("VR128X", Op.getReg()),
            APInt::getSplat(128, APInt(64, Fill)));
        Set(Enc.aliasIn("VK64", Op.getReg()), APInt::getAllOnes(64));
      }
  for (auto [Name, Value] : zip(x86::GeneralRegisters, General))
    Set(Enc.reg(Name), APInt(64, Value));
  Writer.setRegisters(Values, Code);
}

Error Block::writeCopies(uint64_t Copies, Routine &R) const {
  GeneralValues General;
  for (auto [Index, Value] : enumerate(General))
    Value = BlockFill + (Index + 1) * 0x10c0;
  setUp(General, BlockFill, R.Code);
  CodeFragment Body;
  if (Error E = encode(Insts.size(), Body))
    return E;
  R.append(Body, Copies);
  return Error::success();
}

/// Unless the loop \p CountsItself, its final branch becomes a side exit, and a
/// spare register counts the trips or, without one, they are unrolled.
Error Block::writeLoop(uint64_t Trips, bool CountsItself, Routine &R) const {
  GeneralValues General =
      CountsItself ? *Loop->valuesForTrips(Trips) : Loop->initialValues();
  Enc.emit(R.Code, "MOV64ri", {"RAX", static_cast<int64_t>(LoopFill)});
  for (uint64_t Address : Loop->variables(General))
    Enc.emit(R.Code, "MOV64o64a", {static_cast<int64_t>(Address), ""});
  setUp(General, LoopFill, R.Code);

  CodeFragment Body;
  bool KeepsBranch = !CountsItself && getCondition(Insts.back());
  if (Error E = encode(Insts.size() - !KeepsBranch, Body))
    return E;
  if (!CountsItself && !Spare) {
    R.append(Body, Trips);
    return Error::success();
  }
  if (!CountsItself)
    Enc.emit(R.Code, "MOV64ri", {Spare, static_cast<int64_t>(Trips)});
  Writer.align(CacheLine, R.Code);
  size_t Top = R.Code.size();
  R.append(Body);
  if (!CountsItself)
    Enc.emit(R.Code, "DEC64r", {Spare, Spare});
  x86::branchBack(x86::NotEqual, Top, R.Code);
  return Error::success();
}

Expected<Workload> Block::makeWorkload(uint64_t Iterations) const {
  // A loop that touches more has a stride or an index that could not be traced.
  constexpr unsigned MaxLoopPages = 128, MaxBlockPages = 2048;
  Workload W;
  W.Iterations = Iterations;
  W.IterationsPerTrip = Loop ? 1 : 0;
  W.Fill = Loop ? LoopFill : BlockFill;
  W.PagesOnTouch = Loop ? MaxLoopPages : MaxBlockPages;
  bool CountsItself = Loop && Loop->valuesForTrips(Iterations) &&
                      Loop->valuesForTrips(2 * Iterations);
  auto Write = [&](uint64_t Count, Routine &R) {
    return Loop ? writeLoop(Count, CountsItself, R) : writeCopies(Count, R);
  };
  if (Error E = Write(2 * Iterations, W.Full))
    return std::move(E);
  W.Baseline.Address = W.Full.nextAddress();
  if (Error E = Write(Iterations, W.Baseline))
    return std::move(E);
  return W;
}
