//===- BorrowedModel.cpp - CPUs that use another's scheduling model -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model/BorrowedModel.h"
#include "llvm/ADT/StringExtras.h"

namespace llvm::mca {

/// LLVM's tables show which CPUs share a model, but not whose it is.
static constexpr StringLiteral Owners =
    "alderlake atom bdver2 broadwell btver2 haswell icelake-server lunarlake "
    "sandybridge sapphirerapids "
    "silvermont skylake skylake-avx512 znver1 znver2 znver3 znver4 "
    "a64fx ampere1 ampere1b cortex-a320 cortex-a510 cortex-a53 cortex-a55 "
    "cortex-a57 cyclone exynos-m3 "
    "exynos-m4 exynos-m5 falkor kryo neoverse-n1 neoverse-n2 neoverse-n3 "
    "neoverse-v1 neoverse-v2 neoverse-v3 "
    "neoverse-v3ae olympus oryon-1 thunderx thunderx2t99 thunderx3t110 tsv110 "
    "cortex-a9 cortex-m4 cortex-m55 cortex-m7 cortex-m85 cortex-r52 swift "
    "rocket sifive-7-series sifive-p450 sifive-p550 sifive-p670 pwr9 pwr10";

std::optional<StringRef> findModelOwner(const perf::Machine &CPU) {
  ArrayRef<SubtargetSubTypeKV> All =
      CPU.subtarget().getAllProcessorDescriptions();
  const SubtargetSubTypeKV *Self = lower_bound(All, CPU.cpu());
  if (Self == All.end() || is_contained(split(Owners, ' '), CPU.cpu()))
    return std::nullopt;
  for (const SubtargetSubTypeKV &Other : All)
    if (Other.SchedModel == Self->SchedModel &&
        is_contained(split(Owners, ' '), Other.Key)) {
      bool IsAlias =
          Other.Implies.getAsBitset() == Self->Implies.getAsBitset() &&
          Other.TuneImplies.getAsBitset() == Self->TuneImplies.getAsBitset();
      return IsAlias ? std::nullopt : std::optional<StringRef>(Other.Key);
    }
  return std::nullopt;
}

} // namespace llvm::mca
