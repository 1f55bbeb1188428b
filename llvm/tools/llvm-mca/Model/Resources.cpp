//===- Resources.cpp - A CPU's resources, as reports list them ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model/Resources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MCA/Support.h"

namespace llvm::mca {

ResourceTable::ResourceTable(const MCSchedModel &Model)
    : Model(Model), FirstUnit(Model.getNumProcResourceKinds()),
      Masks(Model.getNumProcResourceKinds()) {
  computeProcResourceMasks(Model, Masks);
  unsigned Number = 0;
  for (unsigned R = 1; R < Masks.size(); ++R) {
    ByBit[Log2_64(Masks[R])] = R;
    FirstUnit[R] = Units.size();
    const MCProcResourceDesc &Desc = *Model.getProcResource(R);
    if (Desc.SubUnitsIdxBegin || !Desc.NumUnits)
      continue;
    for (unsigned U = 0; U < Desc.NumUnits; ++U) {
      std::string Suffix = Desc.NumUnits > 1 ? "." + utostr(U) : "";
      Units.push_back({Desc.Name + Suffix, Desc.Name, utostr(Number) + Suffix});
    }
    ++Number;
  }
}

unsigned ResourceTable::countUnits(uint64_t Members) const {
  unsigned Count = 0;
  forEachBit(Members, [&](uint64_t Bit) { Count += describe(Bit).NumUnits; });
  return Count;
}

} // namespace llvm::mca
