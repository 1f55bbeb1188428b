//===- Listing.h - Reading a disassembler's output ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_LISTING_H
#define INPUT_LISTING_H

#include "Input/Assembly.h"

namespace llvm::mca {

/// Meant for text that has already failed to parse as assembly.
bool looksLikeListing(StringRef Text);

/// Reads the output of objdump, llvm-objdump, gdb, lldb, perf annotate or
/// Compiler Explorer, by turning it into assembly line for line.
Expected<std::unique_ptr<Program>>
readListing(MemoryBufferRef Text, std::unique_ptr<perf::Machine> CPU,
            AssemblyOptions Options, Diagnostics &Messages);

} // namespace llvm::mca

#endif // INPUT_LISTING_H
