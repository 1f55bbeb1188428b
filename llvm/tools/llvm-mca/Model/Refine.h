//===- Refine.h - The refined model ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The refined model gives each instruction of a block a scheduling class of its
// own: LLVM's, edited by a profile's figures and by mechanisms that depend on
// the instruction's neighbours. The same pipeline then runs it.
//
//===----------------------------------------------------------------------===//

#ifndef MODEL_REFINE_H
#define MODEL_REFINE_H

#include "Model/Lower.h"
#include "Report/Verdict.h"
#include "llvm/Profile/Profile.h"

namespace llvm::mca {

/// What the refined model knows of one CPU.
class RefinedModel {
public:
  /// \p Measured, if given, overrides the built-in profile.
  RefinedModel(const perf::Machine &CPU, const perf::Profile *Measured);
  RefinedModel(const RefinedModel &) = delete;

  const perf::Profile &profile() const { return Corrections; }
  const ResourceTable &resources() const { return *Resources; }
  /// The resource that stands for writing stores to the cache, if any.
  std::optional<unsigned> storeCommit() const { return StoreCommit; }

  /// The one that stands for a cycle's whole load bandwidth, if any.
  std::optional<unsigned> wideLoad() const { return WideLoad; }

private:
  perf::Profile Corrections;
  std::vector<MCProcResourceDesc> ResourceKinds;
  MCSchedModel Model;
  std::optional<ResourceTable> Resources;
  std::optional<unsigned> StoreCommit, WideLoad;
};

/// \p Plain is \p Statements as LLVM's model lowers them.
Expected<Block> refine(const Block &Plain, ArrayRef<Statement> Statements,
                       const RefinedModel &Model,
                       const LoweringOptions &Options,
                       std::vector<Correction> &Corrections);

} // namespace llvm::mca

#endif // MODEL_REFINE_H
