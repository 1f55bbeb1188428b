//===- PerfData.h - Branch stacks from a perf.data file -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFDATA_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFDATA_H

#include "Measure/PerfRecords.h"

namespace llvm::exegesis {

/// Calls \p Visit for each sample that `perf record -b` wrote to \p File or to
/// a pipe. Returns the number of samples that the file says were lost.
Expected<uint64_t>
forEachBranchStack(ArrayRef<uint8_t> File,
                   function_ref<void(const BranchStack &)> Visit);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFDATA_H
