//===- UnitPool.h - Units that can stand in for each other ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Which of three equal load units serves a load changes no timing, yet their
// turn-taking can triple the time until the pipeline's state repeats. So a
// pool's turn is left out of that state. The pressure view, which alone can
// tell the units apart, has them assigned again here, and that costs little
// even for the periods that were skipped.
//
//===----------------------------------------------------------------------===//

#ifndef SIMULATE_UNITPOOL_H
#define SIMULATE_UNITPOOL_H

#include "Model/Block.h"
#include "llvm/MCA/HardwareUnits/ResourceManager.h"

namespace llvm::mca {

/// The masks of the resources that are pools for this block: those with several
/// units, and the groups whose members it never asks for in any other way.
SmallVector<uint64_t, 8> findUnitPools(const Block &Code);

/// Gives each use of one pool the unit that the library gives it.
class PoolAssigner {
public:
  /// Adds to \p Cells, a row of units for each instruction.
  PoolAssigner(const Block &Code, uint64_t Pool,
               MutableArrayRef<uint64_t> Cells);

  ArrayRef<unsigned> columns() const { return Columns; }

  void use(uint64_t Cycle, unsigned Position, unsigned Cycles);

  /// Whether so many of the latest uses are still known.
  bool remembers(uint64_t Uses) const { return Uses <= Log.size(); }

  /// The latest \p Uses, which took \p Cycles, happen \p Times more. Cycles are
  /// then counted on from \p Now as if they had not.
  void repeat(uint64_t Uses, uint64_t Cycles, uint64_t Times, uint64_t Now);

private:
  struct Use {
    uint64_t Cycle;
    unsigned Position, Cycles;
  };

  void assign(const Use &U, uint64_t Weight);

  MutableArrayRef<uint64_t> Cells;
  const size_t RowLength, MaxLogSize;
  /// These have an entry per unit.
  SmallVector<unsigned, 4> Columns;
  SmallVector<int64_t, 4> FreeAt;
  std::unique_ptr<DefaultResourceStrategy> Turns;
  std::vector<Use> Log;
};

} // namespace llvm::mca

#endif // SIMULATE_UNITPOOL_H
