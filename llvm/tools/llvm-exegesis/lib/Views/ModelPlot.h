//===- ModelPlot.h - Measured against predicted, as SVG -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_MODELPLOT_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_MODELPLOT_H

#include "Analysis/Analysis.h"

namespace llvm::exegesis {

/// Plots each key of each group of the stable or the unstable classes. The dot
/// of a listed class links to it. Writes nothing if the model predicts nothing.
void writeModelPlot(raw_ostream &OS, const ModeAnalysis &Mode,
                    bool ShowUnstable);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_MODELPLOT_H
