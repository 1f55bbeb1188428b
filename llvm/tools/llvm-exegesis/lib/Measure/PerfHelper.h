//===- PerfHelper.h - Event names to event codes --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFHELPER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFHELPER_H

#include "Benchmark/Benchmark.h"
#include "Measure/PerfEvent.h"

namespace llvm::exegesis {

/// Encodes each term of \p Sum, such as "a + b", with libpfm4. A name is looked
/// up for the PMU that libpfm4 finds on this machine, and then for \p OtherPMU
/// unless that is empty.
Expected<std::vector<EventCode>> encodeEvents(StringRef Sum,
                                              StringRef OtherPMU);

/// The kernel's own events, which it maps to those of any CPU.
EventCode getGenericCycles();
EventCode getGenericBranches();
EventCode getGenericEvent(ValidationEvent Event);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFHELPER_H
