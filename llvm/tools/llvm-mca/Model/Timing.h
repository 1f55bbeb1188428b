//===- Timing.h - An editable scheduling class ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MODEL_TIMING_H
#define MODEL_TIMING_H

#include "Model/Block.h"

namespace llvm::mca {

/// One instruction's scheduling class, copied out of LLVM's tables. As there,
/// the cycles spent on a resource are also listed for every group that has it.
struct Timing {
  Timing(const Block &Code, const Instruction &Inst);

  unsigned latency() const;
  /// Moves the slowest result to \p Cycles, and the others along with it.
  void setLatency(int Cycles);
  /// How long after its address a load-and-operate instruction needs its other
  /// operands. Zero for other instructions.
  unsigned lateOperandCycles() const;

  /// What its busiest resource allows.
  double inverseThroughput(const ResourceTable &Resources) const;
  /// Frees or widens the resources that are too slow for \p Cycles.
  void speedUpTo(double Cycles, const ResourceTable &Resources);
  /// Holds the busiest resource for longer.
  void slowDownTo(double Cycles, const ResourceTable &Resources);
  /// It takes no time and no execution unit.
  void eliminate();

  MCSchedClassDesc Class;
  SmallVector<MCWriteProcResEntry, 8> Holds;
  SmallVector<MCWriteLatencyEntry, 2> Results;
  /// Sorted by operand.
  SmallVector<MCReadAdvanceEntry, 2> Advances;
};

/// A subtarget whose model is \p Model with \p Timings as its classes. Sets
/// \p ClassIDs to the class of each.
Expected<std::unique_ptr<MCSubtargetInfo>>
createSubtarget(const MCSubtargetInfo &Base, const MCSchedModel &Model,
                ArrayRef<Timing> Timings, std::vector<unsigned> &ClassIDs);

} // namespace llvm::mca

#endif // MODEL_TIMING_H
