//===- ClusterCSV.h - The clusters as a table -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_CLUSTERCSV_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_CLUSTERCSV_H

#include "Analysis/Analysis.h"

namespace llvm::exegesis {

/// Writes a row for each clustered point and two blank lines after each
/// cluster. Each mode has columns of its own, empty in the other modes' rows.
Error writeClusterCSV(raw_ostream &OS, const Analysis &Result);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_CLUSTERCSV_H
