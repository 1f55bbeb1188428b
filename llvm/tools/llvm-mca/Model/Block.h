//===- Block.h - A region, lowered for the pipeline -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MODEL_BLOCK_H
#define MODEL_BLOCK_H

#include "Model/Resources.h"
#include "llvm/MCA/InstrBuilder.h"
#include "llvm/Machine/Machine.h"

namespace llvm::mca {

/// An instruction must wait until the one this many places before it, in the
/// endlessly repeated block, has executed.
using MemoryProducers = SmallVector<unsigned, 2>;

struct Block {
  const perf::Machine &CPU;
  const ResourceTable &Resources;
  /// Has the scheduling model: the CPU's own, or else OwnSubtarget's.
  const MCSubtargetInfo *Subtarget;
  std::unique_ptr<MCSubtargetInfo> OwnSubtarget;
  std::unique_ptr<InstrumentManager> Manager;
  /// Owns the descriptors that the instructions point to.
  std::unique_ptr<InstrBuilder> Builder;

  std::vector<std::unique_ptr<Instruction>> Instructions;
  /// One per instruction. If empty, LLVM's load/store unit orders memory.
  std::vector<MemoryProducers> Memory;
  /// The least time from one iteration's fetch to the next one's.
  unsigned FetchTicks = 0;
  static constexpr int TicksPerCycle = 8;

  unsigned size() const { return Instructions.size(); }
  const MCSchedModel &model() const { return Subtarget->getSchedModel(); }
  const MCSchedClassDesc &classOf(const Instruction &Inst) const {
    return *model().getSchedClassDesc(Inst.getDesc().SchedClassID);
  }
};

} // namespace llvm::mca

#endif // MODEL_BLOCK_H
