//===- RecordDecoder.cpp - Checks records against a target ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Benchmark/RecordDecoder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace llvm;
using namespace llvm::exegesis;

/// Twice the digits of the widest register, an AMX tile.
static constexpr size_t MaxRegisterDigits = 4096;
/// No 64-bit counter reads more.
static constexpr double MaxValue = 0x1p64;
/// The middle-half repetition modes subtract two readings, so the count of an
/// idle port can fall just below zero.
static constexpr double MinUopsValue = -0.05;

static Rejection malformed(const char *At, const Twine &Message) {
  return {{At, Message.str()}, /*Malformed=*/true};
}

static Rejection unusable(const char *At, const Twine &Message) {
  return {{At, Message.str()}, /*Malformed=*/false};
}

RecordDecoder::NameIndex::NameIndex(unsigned Count,
                                    function_ref<StringRef(unsigned)> NameOf)
    : Exact(Count) {
  for (unsigned Number = 0; Number != Count; ++Number)
    Exact.try_emplace(NameOf(Number), Number);
}

std::optional<unsigned> RecordDecoder::NameIndex::find(StringRef Name) const {
  if (auto Found = Exact.find(Name); Found != Exact.end())
    return Found->second;
  std::call_once(MakeLowerCase, [this] {
    for (auto [Known, Number] : Exact)
      if (auto [Entry, New] = LowerCase.try_emplace(Known.lower(), Number);
          !New)
        Entry->second.reset();
  });
  return LowerCase.lookup(Name.lower());
}

RecordDecoder::RecordDecoder(const perf::Machine &M)
    : M(M),
      Opcodes(M.instrInfo().getNumOpcodes(),
              [&](unsigned Opcode) { return M.instrInfo().getName(Opcode); }),
      Registers(M.registers().getNumRegs(), [&](unsigned Register) {
        return Register ? M.registers().getName(Register) : "%noreg";
      }) {}

/// Says what \p Operand should have been, or nothing if it fits \p Info.
static std::optional<std::string> checkOperand(const MCOperand &Operand,
                                               const MCOperandInfo &Info,
                                               const perf::Machine &M) {
  // Writers put INVALID for what they cannot spell, such as a label.
  if (!Operand.isValid())
    return std::nullopt;
  int ClassID = M.instrInfo().getOpRegClassID(
      Info, M.subtarget().getHwMode(MCSubtargetInfo::HwMode_RegInfo));
  if (ClassID < 0) {
    bool IsNumber = is_contained(
        {MCOI::OPERAND_IMMEDIATE, MCOI::OPERAND_MEMORY, MCOI::OPERAND_PCREL},
        Info.OperandType);
    if (IsNumber && Operand.isReg())
      return "an immediate";
    return std::nullopt;
  }
  // Targets' own operand types may take a constant in a register's place.
  if (Info.OperandType >= MCOI::OPERAND_FIRST_TARGET)
    return std::nullopt;
  if (!Operand.isReg())
    return "a register";
  // An address may use registers of another width than its class has.
  const MCRegisterClass &Class = M.registers().getRegClass(ClassID);
  if (Info.OperandType == MCOI::OPERAND_REGISTER && Operand.getReg() &&
      !Class.contains(Operand.getReg()))
    return std::string("a register of class ") +
           M.registers().getRegClassName(&Class);
  return std::nullopt;
}

static std::optional<Rejection>
checkOperands(const char *At, const MCInst &Inst, const perf::Machine &M) {
  const MCInstrDesc &Desc = M.instrInfo().get(Inst.getOpcode());
  auto Name = [&] { return M.instrInfo().getName(Inst.getOpcode()); };
  if (Inst.size() < Desc.getNumOperands() ||
      (Inst.size() > Desc.getNumOperands() && !Desc.isVariadic()))
    return unusable(At, formatv("{0} takes {1} operands, not {2}", Name(),
                                Desc.getNumOperands(), Inst.size()));
  for (auto [Index, Info] : enumerate(Desc.operands()))
    if (auto Wanted = checkOperand(Inst.getOperand(Index), Info, M))
      return unusable(At, formatv("operand {0} of {1} must be {2}", Index + 1,
                                  Name(), *Wanted));
  return std::nullopt;
}

static std::optional<Rejection> checkMeasurement(const char *At,
                                                 const Measurement &Measured,
                                                 BenchmarkMode Mode,
                                                 const perf::Machine &M) {
  bool IsUops = Mode == BenchmarkMode::Uops;
  unsigned NumResources = M.schedModel().getNumProcResourceKinds();
  StringRef Key = Measured.Key;
  if (unsigned Index;
      IsUops && !Key.empty() && all_of(Key, isDigit) &&
      (Key.getAsInteger(10, Index) || !Index || Index >= NumResources))
    return malformed(At, formatv("the resource index is out of range; those of "
                                 "{0} run from 1 to {1}",
                                 M.cpu(), NumResources - 1));
  double Value = Measured.PerInstructionValue;
  if (!std::isfinite(Value) || !std::isfinite(Measured.PerSnippetValue))
    return unusable(At, "the value is not finite");
  if (Value < (IsUops ? MinUopsValue : 0))
    return unusable(At, "the value is negative");
  if (Value > MaxValue)
    return unusable(At, "the value is too large");
  return std::nullopt;
}

std::optional<Rejection>
RecordDecoder::decodeOperand(Scalar Word, MCOperand &Operand) const {
  StringRef Text = Word.Text;
  if (Text.consume_front_insensitive("i_")) {
    uint64_t Value;
    bool IsHex = Text.consume_front_insensitive("0x");
    bool Negative = Text.consume_front("-");
    if (!IsHex || Text.getAsInteger(16, Value))
      return malformed(Word.At, "an immediate is 'i_0x' and at most 16 "
                                "hexadecimal digits");
    Operand = MCOperand::createImm(Negative ? -Value : Value);
  } else if (Text.consume_front("f_")) {
    double Value;
    if (Text.empty() || !to_float(Text, Value))
      return malformed(Word.At, "expected a floating-point number after 'f_'");
    Operand = MCOperand::createDFPImm(bit_cast<uint64_t>(Value));
  } else if (Text != "INVALID") {
    std::optional<unsigned> Register = Registers.find(Text);
    if (!Register)
      return unusable(Word.At, "unknown register '" + Text + "'");
    Operand = MCOperand::createReg(*Register);
  }
  return std::nullopt;
}

static StringRef takeWord(StringRef &Text) {
  Text = Text.drop_while(isSpace);
  StringRef Word = Text.take_until(isSpace);
  Text = Text.drop_front(Word.size());
  return Word;
}

std::optional<Rejection> RecordDecoder::decodeInstruction(Scalar Line,
                                                          MCInst &Inst) const {
  StringRef Name = takeWord(Line.Text);
  if (Name.empty())
    return malformed(Line.At, "expected an opcode and its operands");
  std::optional<unsigned> Opcode = Opcodes.find(Name);
  if (!Opcode)
    return unusable(Line.At, "unknown opcode '" + Name + "'");
  Inst.setOpcode(*Opcode);
  for (StringRef Word; !(Word = takeWord(Line.Text)).empty();) {
    MCOperand Operand;
    if (auto Rejected = decodeOperand({Word, Line.At}, Operand))
      return Rejected;
    Inst.addOperand(Operand);
  }
  return checkOperands(Line.At, Inst, M);
}

std::optional<Rejection>
RecordDecoder::decodeRegisterValue(Scalar Line, RegisterValue &Initial) const {
  auto [Name, Digits] = Line.Text.split('=');
  Name = Name.trim();
  Digits = Digits.trim();
  if (!Digits.consume_front_insensitive("0x") ||
      Digits.size() > MaxRegisterDigits ||
      Digits.getAsInteger(16, Initial.Value))
    return malformed(Line.At,
                     formatv("expected a register and at most {0} hexadecimal "
                             "digits, such as 'RAX=0xFF'",
                             MaxRegisterDigits));
  std::optional<unsigned> Register = Registers.find(Name);
  if (!Register)
    return unusable(Line.At, "unknown register '" + Name + "'");
  Initial.Register = *Register;
  return std::nullopt;
}

std::optional<Rejection> RecordDecoder::decode(ParsedRecord &Parsed) const {
  Benchmark &Record = Parsed.Record;
  if (Parsed.Instructions.empty())
    return unusable(Parsed.At, "the record has no instructions");

  Record.Instructions.resize(Parsed.Instructions.size());
  for (auto [Line, Inst] : zip(Parsed.Instructions, Record.Instructions))
    if (auto Rejected = decodeInstruction(Line, Inst))
      return Rejected;

  Record.RegisterInitialValues.resize(Parsed.RegisterValues.size());
  for (auto [Line, Initial] :
       zip(Parsed.RegisterValues, Record.RegisterInitialValues))
    if (auto Rejected = decodeRegisterValue(Line, Initial))
      return Rejected;

  for (auto [At, Measured] : zip(Parsed.MeasurementsAt, Record.Measurements))
    if (auto Rejected = checkMeasurement(At, Measured, Record.Mode, M))
      return Rejected;
  return std::nullopt;
}
