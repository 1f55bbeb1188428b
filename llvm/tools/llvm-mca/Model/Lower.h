//===- Lower.h - Lowering statements by LLVM's model ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MODEL_LOWER_H
#define MODEL_LOWER_H

#include "Input/Program.h"
#include "Model/Block.h"

namespace llvm::mca {

struct LoweringOptions {
  unsigned CallLatency;
  bool CustomBehaviour;
  bool Instruments;
};

/// Appends instructions to a block, as its subtarget describes them.
class Lowering {
public:
  /// \p Manager chooses scheduling classes, and is kept by the block.
  Lowering(Block &Code, std::unique_ptr<InstrumentManager> Manager,
           const LoweringOptions &Options);

  /// On failure, the block is as it was and the error gives the reason alone.
  Error append(const Statement &S);

private:
  Block &Code;
  std::unique_ptr<InstrPostProcess> PostProcess;
};

/// An empty block for \p CPU's own scheduling model.
Block startBlock(const perf::Machine &CPU, const ResourceTable &Resources);

} // namespace llvm::mca

#endif // MODEL_LOWER_H
