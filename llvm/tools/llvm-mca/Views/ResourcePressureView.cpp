//===- ResourcePressureView.cpp - The tables of resource pressure ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/Line.h"
#include "Views/Text.h"

namespace llvm::mca {

static constexpr unsigned ColumnWidth = 7;

static Line &writeHeadings(Line &L, const ResourceTable &Resources) {
  for (auto [Column, Unit] : enumerate(Resources.units()))
    (L << '[' << Unit.Number << ']').padTo((Column + 1) * ColumnWidth);
  return L;
}

static Line &writeRow(Line &L, const ResourcePressure &Pressure, unsigned Row) {
  for (unsigned Column = 0; Column < Pressure.NumUnits; ++Column) {
    if (double Cycles = Pressure.at(Row, Column); Cycles < 0.005)
      L << " - ";
    else
      L << Fixed{Cycles, 2};
    L.padTo((Column + 1) * ColumnWidth);
  }
  return L;
}

void printResourcePressure(raw_ostream &OS, const RegionReport &R,
                           const ResourceTable &Resources) {
  const ResourcePressure &Pressure = *R.Run.Pressure;
  Line L(OS);
  OS << "\n\nResources:\n";
  for (const ResourceTable::Unit &Unit : Resources.units())
    ((L << '[' << Unit.Number << ']').padTo(6) << "- " << Unit.ResourceName)
        .end();

  OS << "\n\nResource pressure per iteration:\n";
  writeHeadings(L, Resources).end();
  writeRow(L, Pressure, Pressure.totalRow()).end();

  OS << "\nResource pressure by instruction:\n";
  (writeHeadings(L, Resources) << "Instructions:").end();
  for (auto [Row, Text] : enumerate(R.Instructions))
    (writeRow(L, Pressure, Row) << Text).end();
}

} // namespace llvm::mca
