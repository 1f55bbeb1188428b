//===- ResourcePressure.h - Spreads cycles over ports ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_RESOURCEPRESSURE_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_RESOURCEPRESSURE_H

#include "llvm/MC/MCSubtargetInfo.h"
#include <vector>

namespace llvm::exegesis {

struct ResourceUse {
  unsigned Resource;
  double Cycles;
};

/// The resources that the model's author listed for \p Class, narrowest first.
/// TableGen also charges each use to every group that contains it; this takes
/// those charges off again.
std::vector<ResourceUse> getOwnResourceUses(const MCSubtargetInfo &STI,
                                            const MCSchedClassDesc &Class);

/// The cycles on each resource, by index, if each use of a group, in turn, goes
/// to its least busy members. A group's entry is the sum of its members'.
std::vector<double> computeIdealPressure(const MCSchedModel &Model,
                                         ArrayRef<ResourceUse> Uses);

inline bool isResourceGroup(const MCSchedModel &Model, unsigned Resource) {
  return Model.getProcResource(Resource)->SubUnitsIdxBegin;
}

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_RESOURCEPRESSURE_H
