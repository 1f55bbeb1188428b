//===- Effects.cpp - What instructions do to addresses --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model/Effects.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/Support/xxhash.h"

namespace llvm::mca {

uint64_t symbolValue(StringRef Name) { return xxh3_64bits(Name) << 12; }

std::vector<Effects> describeEffects(const perf::Machine &CPU,
                                     ArrayRef<Statement> Statements) {
  const Triple &TT = CPU.triple();
  std::vector<Effects> All(Statements.size());
  if (!TT.isX86() && !TT.isAArch64() && !TT.isARM() && !TT.isThumb() &&
      !TT.isRISCV())
    return All;

  std::unique_ptr<MCInstPrinter> Printer = CPU.createPrinter(TT.isX86());
  SmallString<128> Text;
  for (auto [S, Result] : zip(Statements, All)) {
    if (!S.Decoded)
      continue;
    Text.clear();
    raw_svector_ostream OS(Text);
    Printer->printInst(&S.Inst, 0, "", CPU.subtarget(), OS);
    Result = TT.isX86()
                 ? describeX86(CPU, S, Text.str().trim())
                 : describeRISC(CPU, *Printer, S.Inst, Text.str().trim());
  }
  return All;
}

} // namespace llvm::mca
