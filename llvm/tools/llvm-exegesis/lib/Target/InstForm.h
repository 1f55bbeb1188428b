//===- InstForm.h - What the generator must know of an opcode -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_INSTFORM_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_INSTFORM_H

#include "Benchmark/Benchmark.h"
#include "llvm/MC/MCRegisterInfo.h"

namespace llvm::exegesis {

/// Registers between which a value moves freely.
enum class RegisterFile { General, Flags, Vector, Mask, Legacy, Other };

struct OperandSlot {
  enum SlotRole {
    /// Always Value.
    Fixed,
    Def,
    Use,
    /// A use of the register that operand TiedTo defines.
    Tied,
    /// One operand that is both read and written.
    DefAndUse,
    /// The displacement of an address, by which copies keep apart.
    Offset,
  };

  SlotRole Role = Fixed;
  MCOperand Value;
  const MCRegisterClass *Class = nullptr;
  unsigned TiedTo = 0;
  bool IsEarlyClobber = false;
  /// Holds the address of scratch memory.
  bool IsPointer = false;
  /// Not on the path of the real work: a mask, or lanes that pass through.
  bool IsSecondary = false;
  /// The instruction destroys this input, so each copy needs it afresh.
  bool IsConsumed = false;
  /// A pattern to start from, if not the form's.
  std::optional<uint64_t> Pattern;

  bool isRead() const {
    return Role == Use || Role == Tied || Role == DefAndUse;
  }
  bool isWritten() const { return Role == Def || Role == DefAndUse; }
  void fix(MCOperand Operand) {
    Role = Fixed;
    Value = Operand;
  }
};

/// One way to fill in an opcode's operands, with the registers still to choose.
struct InstForm {
  unsigned Opcode = 0;
  std::string Config;
  SmallVector<OperandSlot, 8> Operands;
  /// The registers that carry data without being named.
  SmallVector<MCRegister, 4> ImplicitUses, ImplicitDefs;
  /// Unnamed registers that must point to scratch memory.
  SmallVector<MCRegister, 2> ImplicitPointers;
  /// Values that take the place of the patterns below.
  SmallVector<RegisterValue, 0> SpecialValues;
  /// What general registers, vector registers and memory hold at the start.
  uint64_t GeneralValue = 0, VectorPattern = 0, MemoryPattern = 0;
  /// Whether data passes through the address in the pointer operand.
  bool Loads = false, Stores = false;
  /// What must follow each copy for the next one to be valid.
  SmallVector<MCInst, 0> Companions;
};

/// Numbers a little above one, which stay normal through thousands of
/// multiplications or divisions, and which no divider can cut short.
inline constexpr uint64_t DoubleNearOne = 0x3ff0'0000'1234'5679;
inline constexpr uint64_t FloatsNearOne = 0x3f80'0123'3f80'0123;
inline constexpr uint64_t HalvesOfOne = 0x3c00'3c00'3c00'3c00;

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_INSTFORM_H
