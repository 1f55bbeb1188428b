//===- Pressure.cpp - Which units each instruction uses -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulate/Observer.h"
#include "Simulate/Simulate.h"
#include "Simulate/UnitPool.h"
#include "llvm/MCA/Stages/InstructionTables.h"

namespace llvm::mca {

/// Calls \p Use with the column and the cycles of each unit that \p Event
/// names.
template <typename Fn>
static void forEachUse(const Block &Code, const HWInstructionEvent &Event,
                       Fn Use) {
  for (const auto &[Ref, Cycles] :
       static_cast<const HWInstructionIssuedEvent &>(Event).UsedResources)
    Use(Code.Resources.column(Ref), Cycles);
}

static size_t numCells(const Block &Code) {
  return (Code.size() + 1) * Code.Resources.units().size();
}

namespace {

class PressureObserver final : public Observer {
public:
  PressureObserver(ObserverContext Context, ArrayRef<uint64_t> Pools)
      : Code(Context.Code), Feed(Context.Feed), Sums(Context.Sums),
        NumUnits(Code.Resources.units().size()),
        Cells(Sums.add(Code.size() * NumUnits)),
        PoolUses(Sums.add(Pools.size())), PoolCells(Code.size() * NumUnits),
        PoolOf(NumUnits, -1) {
    for (auto [Number, Pool] : enumerate(Pools))
      for (unsigned Column :
           Assigners.emplace_back(Code, Pool, PoolCells).columns())
        PoolOf[Column] = Number;
  }

  using Observer::onEvent;
  void onEvent(const HWInstructionEvent &Event) override {
    if (Event.Type != HWInstructionEvent::Issued)
      return;
    unsigned Position = Feed.at(Event.IR.getSourceIndex()).Position;
    forEachUse(Code, Event, [&](size_t Column, ReleaseAtCycles Cycles) {
      if (int Pool = PoolOf[Column]; Pool >= 0) {
        ++Sums[PoolUses + Pool];
        Assigners[Pool].use(Feed.cycle(), Position, Cycles.getNumerator());
      } else {
        Sums[Cells + Position * NumUnits + Column] += Cycles.getNumerator();
      }
    });
  }

  bool canSkip(const Period &P) const override {
    return all_of(enumerate(Assigners), [&](auto Pool) {
      return Pool.value().remembers(P.Growth[PoolUses + Pool.index()]);
    });
  }
  void skip(const Period &P, unsigned Times) override {
    for (auto [Pool, Assigner] : enumerate(Assigners))
      Assigner.repeat(P.Growth[PoolUses + Pool], P.Cycles, Times, Feed.cycle());
  }

  void report(Simulation &Result) override {
    ResourcePressure &Pressure = Result.Pressure.emplace();
    Pressure.NumUnits = NumUnits;
    Pressure.Cycles.resize(numCells(Code));
    for (auto [Cell, Pooled] : enumerate(PoolCells)) {
      Pressure.Cycles[Cell] = Sums[Cells + Cell] + Pooled;
      Pressure.Cycles[PoolCells.size() + Cell % NumUnits] +=
          Pressure.Cycles[Cell];
    }
    for (double &Cycles : Pressure.Cycles)
      Cycles /= Result.Totals.Iterations;
  }

private:
  const Block &Code;
  const FeedStage &Feed;
  Counters &Sums;
  const size_t NumUnits, Cells, PoolUses;
  std::vector<uint64_t> PoolCells;
  std::vector<PoolAssigner> Assigners;
  /// For each column, its assigner, or -1.
  std::vector<int> PoolOf;
};

/// Tables share a cycle between units, so they add fractions.
struct TableListener final : HWEventListener {
  explicit TableListener(const Block &Code)
      : Code(Code), Cells(numCells(Code)) {}

  using HWEventListener::onEvent;
  void onEvent(const HWInstructionEvent &Event) override {
    forEachUse(Code, Event, [&](size_t Column, ReleaseAtCycles Cycles) {
      for (size_t Row : {Event.IR.getSourceIndex(), Code.size()})
        Cells[Row * Code.Resources.units().size() + Column] += Cycles;
    });
  }

  const Block &Code;
  std::vector<ReleaseAtCycles> Cells;
};

} // namespace

std::unique_ptr<Observer> observePressure(ObserverContext Context,
                                          ArrayRef<uint64_t> Pools) {
  return std::make_unique<PressureObserver>(Context, Pools);
}

ResourcePressure tabulatePressure(const Block &Code) {
  TableListener Listener(Code);
  InstructionTables Tables(Code.model());
  Tables.addListener(&Listener);
  for (auto [Position, Inst] : enumerate(Code.Instructions)) {
    InstRef IR(Position, Inst.get());
    cantFail(Tables.execute(IR));
  }
  return {unsigned(Code.Resources.units().size()),
          {Listener.Cells.begin(), Listener.Cells.end()}};
}

} // namespace llvm::mca
