//===- Pressure.cpp - Which units each instruction uses -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Simulate/Observer.h"
#include "Simulate/Simulate.h"
#include "llvm/MCA/Stages/InstructionTables.h"

namespace llvm::mca {

/// Calls \p Use with each cell of the pressure table that \p Event adds to.
template <typename Fn>
static void forEachUse(const Block &Code, const HWInstructionEvent &Event,
                       unsigned Position, Fn Use) {
  size_t NumUnits = Code.Resources.units().size();
  for (const auto &[Ref, Cycles] :
       static_cast<const HWInstructionIssuedEvent &>(Event).UsedResources) {
    size_t Unit = Code.Resources.firstUnit(Ref.first) + countr_zero(Ref.second);
    Use(Position * NumUnits + Unit, Cycles);
    Use(Code.size() * NumUnits + Unit, Cycles);
  }
}

static size_t numCells(const Block &Code) {
  return (Code.size() + 1) * Code.Resources.units().size();
}

namespace {

class PressureObserver final : public Observer {
public:
  explicit PressureObserver(ObserverContext Context)
      : Context(Context), Cells(Context.Sums.add(numCells(Context.Code))) {}

  using Observer::onEvent;
  void onEvent(const HWInstructionEvent &Event) override {
    if (Event.Type == HWInstructionEvent::Issued)
      forEachUse(Context.Code, Event,
                 Context.Feed.at(Event.IR.getSourceIndex()).Position,
                 [&](size_t Cell, ReleaseAtCycles Cycles) {
                   Context.Sums[Cells + Cell] += Cycles.getNumerator();
                 });
  }

  void report(Simulation &Result) override {
    ResourcePressure &Pressure = Result.Pressure.emplace();
    Pressure.NumUnits = Context.Code.Resources.units().size();
    Pressure.Cycles.resize(numCells(Context.Code));
    for (auto [Cell, Cycles] : enumerate(Pressure.Cycles))
      Cycles = double(Context.Sums[Cells + Cell]) / Result.Totals.Iterations;
  }

private:
  ObserverContext Context;
  size_t Cells;
};

/// Tables share a cycle between units, so they add fractions.
struct TableListener final : HWEventListener {
  explicit TableListener(const Block &Code)
      : Code(Code), Cells(numCells(Code)) {}

  using HWEventListener::onEvent;
  void onEvent(const HWInstructionEvent &Event) override {
    forEachUse(
        Code, Event, Event.IR.getSourceIndex(),
        [&](size_t Cell, ReleaseAtCycles Cycles) { Cells[Cell] += Cycles; });
  }

  const Block &Code;
  std::vector<ReleaseAtCycles> Cells;
};

} // namespace

std::unique_ptr<Observer> observePressure(ObserverContext Context) {
  return std::make_unique<PressureObserver>(Context);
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
