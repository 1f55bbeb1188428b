//===- Addresses.h - Where snippets and their data go ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_ADDRESSES_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_ADDRESSES_H

#include <cstdint>

namespace llvm::exegesis {

/// The addresses are fixed so that runs repeat, and fit the smallest 64-bit
/// address space.
inline constexpr uint64_t DefaultCodeAddress = 0x10'0000'0000;
inline constexpr uint64_t ScratchAddress = 0x11'0000'0000;
inline constexpr uint64_t StackAddress = ScratchAddress + 0x3f'fe00;
/// Usable bytes on either side of ScratchAddress and of StackAddress.
inline constexpr uint64_t ScratchSize = 1 << 20;

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_ADDRESSES_H
