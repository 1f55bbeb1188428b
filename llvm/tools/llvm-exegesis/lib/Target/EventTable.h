//===- EventTable.h - The hardware events of each CPU ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_EVENTTABLE_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_EVENTTABLE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm::exegesis {

/// Events are libpfm4's names, or `rNNNN` for raw numbers. `a + b` is a sum.
struct CPUEvents {
  struct Port {
    /// A processor resource of LLVM's model.
    std::string Resource;
    std::string Event;
  };

  /// LLVM's names.
  std::vector<StringRef> CPUs;
  /// libpfm4's name of a PMU that has these events; empty if all are raw.
  StringRef PMU;
  StringRef Cycles, MicroOps;
  std::vector<Port> Ports;
};

ArrayRef<CPUEvents> getEventTable();

/// Null for a CPU that is not in the table.
const CPUEvents *findEvents(StringRef CPU);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_EVENTTABLE_H
