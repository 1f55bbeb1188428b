//===- UnitPool.cpp - Units that can stand in for each other --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Built without access control, to see when the library's round robin repeats.
//
//===----------------------------------------------------------------------===//

#include "Simulate/UnitPool.h"
#include "llvm/ADT/SetVector.h"
#include <map>

namespace llvm::mca {

namespace {

/// How a block's instructions ask for resources.
struct Demands {
  /// Even an entry that takes no cycles is checked for free units.
  SmallSetVector<uint64_t, 16> Mentioned, Held;
  /// Units whose choice the library weighs against others, or that it reserves.
  uint64_t Entangled = 0;
};

} // namespace

static bool isPrivateGroup(uint64_t Group, const Demands &Asked,
                           const ResourceTable &Resources) {
  uint64_t Members = ResourceTable::members(Group);
  bool Alike = Resources.countUnits(Members) == unsigned(popcount(Members));
  forEachBit(Group, [&](uint64_t Bit) {
    Alike &= Resources.describe(Bit).BufferSize != 0;
  });
  return Alike && !(Members & Asked.Entangled) &&
         all_of(Asked.Mentioned, [&](uint64_t Other) {
           return Other == Group || !(Other & Members) ||
                  ((Other & Members) == Members && !Asked.Held.contains(Other));
         });
}

SmallVector<uint64_t, 8> findUnitPools(const Block &Code) {
  Demands Asked;
  for (const auto &Inst : Code.Instructions)
    for (const auto &[Mask, Usage] : Inst->getDesc().Resources) {
      Asked.Mentioned.insert(Mask);
      if (Usage.size())
        Asked.Held.insert(Mask);
      if (Usage.isReserved() || Inst->getDesc().HasPartiallyOverlappingGroups)
        Asked.Entangled |= Mask;
    }

  SmallVector<uint64_t, 8> Pools;
  for (uint64_t Mask : Asked.Held)
    if (has_single_bit(Mask) ? Code.Resources.describe(Mask).NumUnits > 1
                             : isPrivateGroup(Mask, Asked, Code.Resources))
      Pools.push_back(Mask);
  return Pools;
}

PoolAssigner::PoolAssigner(const Block &Code, uint64_t Pool,
                           MutableArrayRef<uint64_t> Cells)
    : Cells(Cells), RowLength(Code.Resources.units().size()),
      MaxLogSize(std::max<size_t>(1 << 20, 16 * Code.size())) {
  forEachBit(ResourceTable::members(Pool), [&](uint64_t Bit) {
    unsigned First = Code.Resources.firstUnit(Code.Resources.resource(Bit));
    append_range(Columns,
                 seq(First, First + Code.Resources.describe(Bit).NumUnits));
  });
  FreeAt.resize(Columns.size());
  Turns = std::make_unique<DefaultResourceStrategy>(
      maskTrailingOnes<uint64_t>(Columns.size()));
}

void PoolAssigner::assign(const Use &U, uint64_t Weight) {
  uint64_t Free = 0;
  for (auto [Unit, Cycle] : enumerate(FreeAt))
    Free |= uint64_t(Cycle <= int64_t(U.Cycle)) << Unit;
  // An instruction that must issue at once does not wait for a free unit.
  uint64_t Chosen = Turns->select(Free ? Free : 1);
  Turns->used(Chosen);
  unsigned Unit = countr_zero(Chosen);
  FreeAt[Unit] = U.Cycle + U.Cycles;
  Cells[U.Position * RowLength + Columns[Unit]] += U.Cycles * Weight;
}

void PoolAssigner::use(uint64_t Cycle, unsigned Position, unsigned Cycles) {
  if (Log.size() == MaxLogSize)
    Log.erase(Log.begin(), Log.begin() + MaxLogSize / 2);
  assign(Log.emplace_back(Use{Cycle, Position, Cycles}), 1);
}

void PoolAssigner::repeat(uint64_t Uses, uint64_t Cycles, uint64_t Times,
                          uint64_t Now) {
  auto Replay = [&](uint64_t Periods, uint64_t Weight) {
    while (Periods--) {
      for (int64_t &Cycle : FreeAt)
        Cycle = std::max<int64_t>(Cycle, Now) - Cycles;
      for (const Use &U : ArrayRef(Log).take_back(Uses))
        assign(U, Weight);
    }
  };

  // The turns repeat too, after a few periods.
  std::map<SmallVector<int64_t, 8>, uint64_t> Seen;
  for (; Times; --Times) {
    SmallVector<int64_t, 8> State = {int64_t(Turns->NextInSequenceMask),
                                     int64_t(Turns->RemovedFromNextInSequence)};
    for (int64_t Cycle : FreeAt)
      State.push_back(std::max<int64_t>(Cycle, Now));
    if (auto [Earlier, IsNew] = Seen.try_emplace(State, Times); !IsNew) {
      uint64_t Length = Earlier->second - Times;
      Replay(Times >= Length ? Length : 0, Times / Length);
      return Replay(Times % Length, 1);
    }
    Replay(1, 1);
  }
}

} // namespace llvm::mca
