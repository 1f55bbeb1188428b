//===- X86.h - Facts about x86-64 instructions ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_X86_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_X86_H

#include "Target/Encoder.h"

namespace llvm::exegesis::x86 {

/// The five operands of an address, in order.
enum AddressPart { Base, Scale, Index, Displacement, Segment, AddressSize };

/// Condition codes, as encoded. Flipping the lowest bit negates one.
enum Condition { Below = 2, NotEqual = 5, NumConditions = 16 };

/// The 64-bit general registers that every CPU has, in encoding order.
inline constexpr StringLiteral GeneralRegisters[] = {
    "RAX", "RCX", "RDX", "RBX", "RSP", "RBP", "RSI", "RDI",
    "R8",  "R9",  "R10", "R11", "R12", "R13", "R14", "R15"};

/// The index of the first operand of the address that \p Opcode accesses or,
/// like LEA, computes.
std::optional<unsigned> findAddress(const Encoder &Enc, unsigned Opcode);

/// False for pseudo-instructions, which include the x87 forms that name
/// virtual stack registers.
bool hasEncoding(const MCInstrDesc &Desc);

/// Whether the opcode \p Name calls the kernel or a hypervisor.
bool isSystemCall(StringRef Name);

/// If \p Inst has a RIP-relative address, how many bytes before the end of its
/// encoding the displacement starts.
std::optional<unsigned> findRelativeDisplacement(const Encoder &Enc,
                                                 const MCInst &Inst);

/// Appends the shortest conditional branch back to the offset \p Top.
void branchBack(unsigned Condition, size_t Top, Bytes &Code);

/// Appends a branch to the next instruction, with a 32-bit displacement in its
/// last bytes. Without \p Condition it is a jump.
void branchAhead(std::optional<unsigned> Condition, Bytes &Code);

} // namespace llvm::exegesis::x86

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_X86_H
