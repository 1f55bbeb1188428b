//===- Resources.h - A CPU's resources, as reports list them --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MODEL_RESOURCES_H
#define MODEL_RESOURCES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/MC/MCSchedule.h"
#include "llvm/Support/MathExtras.h"
#include <array>
#include <string>
#include <vector>

namespace llvm::mca {

/// Numbers the units of a model's resources and relates them to the masks by
/// which the MCA library names them.
class ResourceTable {
public:
  struct Unit {
    /// Such as "SKLPort0" or "Zn4LSU.1".
    std::string Name;
    StringRef ResourceName;
    /// Such as "3" or "14.1".
    std::string Number;
  };

  explicit ResourceTable(const MCSchedModel &Model);

  const MCSchedModel &model() const { return Model; }
  /// The columns of the pressure view. Groups have no units of their own.
  ArrayRef<Unit> units() const { return Units; }
  unsigned firstUnit(unsigned Resource) const { return FirstUnit[Resource]; }

  /// The column of an event's resource and unit mask. An instruction that must
  /// issue at once can be given no unit, if all are busy; it counts for the
  /// last.
  unsigned column(std::pair<uint64_t, uint64_t> Used) const {
    return FirstUnit[Used.first] +
           std::min<unsigned>(countr_zero(Used.second),
                              Model.getProcResource(Used.first)->NumUnits - 1);
  }

  uint64_t mask(unsigned Resource) const { return Masks[Resource]; }
  /// The resource that the highest bit of \p Mask identifies.
  unsigned resource(uint64_t Mask) const { return ByBit[Log2_64(Mask)]; }
  const MCProcResourceDesc &describe(uint64_t Mask) const {
    return *Model.getProcResource(resource(Mask));
  }

  /// A group's members, or the resource itself: one bit for each.
  static uint64_t members(uint64_t Mask) {
    return has_single_bit(Mask) ? Mask : Mask ^ bit_floor(Mask);
  }
  unsigned countUnits(uint64_t Members) const;

private:
  const MCSchedModel &Model;
  std::vector<Unit> Units;
  std::vector<unsigned> FirstUnit;
  std::vector<uint64_t> Masks;
  std::array<unsigned, 64> ByBit = {};
};

/// Calls \p Visit with each set bit of \p Mask, lowest first.
template <typename Fn> void forEachBit(uint64_t Mask, Fn Visit) {
  for (; Mask; Mask &= Mask - 1)
    Visit(Mask & -Mask);
}

} // namespace llvm::mca

#endif // MODEL_RESOURCES_H
