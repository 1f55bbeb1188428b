//===- Workload.h - Machine code that is ready to time --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_WORKLOAD_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_WORKLOAD_H

#include "Target/Addresses.h"
#include "Target/Encoder.h"

namespace llvm::exegesis {

/// Straight-line code that can be copied to any address.
struct CodeFragment {
  /// A 32-bit displacement, counted from the end of its instruction.
  struct Reference {
    size_t Offset;
    size_t InstructionEnd;
    uint64_t Target;
  };

  Bytes Code;
  std::vector<Reference> References;

  /// Notes that the last instruction has a displacement \p FromEnd bytes before
  /// its end, which must lead to \p Target.
  void referTo(uint64_t Target, size_t FromEnd = 4) {
    References.push_back({Code.size() - FromEnd, Code.size(), Target});
  }
};

/// Code at its final address. It is entered at its start and left at its end,
/// and may overwrite any register.
struct Routine {
  uint64_t Address = DefaultCodeAddress;
  Bytes Code;

  /// Appends copies of \p Fragment that all refer to the same targets.
  void append(const CodeFragment &Fragment, uint64_t Copies = 1);
  /// Where another routine can start, leaving room to return from this one.
  uint64_t nextAddress() const;
};

/// Memory that is filled with a pattern and seen at one or more addresses.
struct MemoryBlock {
  uint64_t Size = 0;
  Bytes Pattern;
  std::vector<uint64_t> Addresses;
};

struct Branch {
  uint64_t From = 0, To = 0;

  bool operator==(const Branch &Other) const {
    return From == Other.From && To == Other.To;
  }
};

/// Two routines that differ only in how often they run a snippet, so that the
/// difference of their costs is free of all overhead.
struct Workload {
  /// Baseline starts at Full.nextAddress().
  Routine Full, Baseline;
  /// How many more times Full runs the snippet than Baseline does.
  uint64_t Iterations = 0;
  /// How often one sample runs a routine.
  uint64_t Calls = 1;

  /// If Full is a loop: its branch, and the snippets in one trip.
  Branch BackEdge;
  uint64_t IterationsPerTrip = 0;

  std::vector<MemoryBlock> Memory;
  /// The contents of the page at ScratchAddress, or of pages mapped on touch.
  uint64_t Fill = 0;
  /// If not zero, there is no scratch memory; up to this many pages appear
  /// wherever they are first touched.
  unsigned PagesOnTouch = 0;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_WORKLOAD_H
