//===- Effects.h - What instructions do to addresses ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MODEL_EFFECTS_H
#define MODEL_EFFECTS_H

#include "Input/Program.h"

namespace llvm::mca {

/// First + Second * Scale + Offset, where either register may be absent.
struct LinearForm {
  MCRegister First, Second;
  int64_t Scale = 1;
  uint64_t Offset = 0;
};

struct Access {
  LinearForm Address;
  /// Zero if the size is not known before the code runs.
  unsigned Bytes = 0;
  bool Loads = false, Stores = false;
  /// The data goes to or comes from a vector or floating-point register.
  bool InVectorRegister = false;
  /// It holds several elements, whose size other instructions may tell.
  bool IsPacked = false;
  /// The address has a symbol, a segment or the program counter in it.
  bool IsGlobal = false;
  /// How many registers share the bytes, as in a load of a pair.
  unsigned Registers = 1;
};

/// What the refined model and the element count need to know of an instruction.
/// A register that it writes and that Updates lacks gets an unknown value.
struct Effects {
  enum Kinds {
    Other,
    Prefix,
    Nop,
    GeneralMove,
    VectorMove,
    /// These two only copy, between memory and the register in Data.
    PlainLoad,
    PlainStore,
    /// x86's LEA.
    AddressSum,
    Compare,
    /// A simple operation that sets flags, and so may fuse with a branch.
    Arithmetic,
    ConditionalBranch,
    AESRound,
    AESMix,
  } Kind = Other;

  SmallVector<Access, 1> Accesses;
  /// Computed, like the addresses, from the registers' old values.
  SmallVector<std::pair<MCRegister, LinearForm>, 1> Updates;
  MCRegister Data;
  /// The constant that it adds to memory, as to an unoptimized loop's counter.
  std::optional<uint64_t> MemoryStep;
  /// The size of the vector elements that it reads; zero if it does not care.
  unsigned LaneBytes = 0;
  /// It moves the stack pointer in the front end, as push and pop do.
  bool UsesStackEngine = false;
  /// It names the stack pointer as an operand.
  bool NamesStackPointer = false;
  /// It does so as an input.
  bool ReadsStackPointer = false;
  /// It has both general and vector registers as operands.
  bool MixesRegisterKinds = false;

  bool hasScaledIndex() const {
    return !Accesses.empty() && Accesses.front().Address.Second &&
           Accesses.front().Address.Scale > 1;
  }
};

/// Targets other than x86, Arm, AArch64 and RISC-V get no known effects.
std::vector<Effects> describeEffects(const perf::Machine &CPU,
                                     ArrayRef<Statement> Statements);

// Each is given the instruction as printed: Intel syntax for x86.
Effects describeX86(const perf::Machine &CPU, const Statement &S,
                    StringRef Text);
Effects describeRISC(const perf::Machine &CPU, MCInstPrinter &Printer,
                     const MCInst &Inst, StringRef Text);

/// Stands for an address that only the linker knows. Equal names give equal
/// numbers, and others numbers that are far apart.
uint64_t symbolValue(StringRef Name);

} // namespace llvm::mca

#endif // MODEL_EFFECTS_H
