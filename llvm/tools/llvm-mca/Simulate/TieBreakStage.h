//===- TieBreakStage.h - Blaming the older of two writes ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A read of RAX may wait for a write of RAX and a later one of AH. If both end
// in the same cycle, the library blames the one at the lower heap address,
// which would make the bottleneck view depend on threads and fast-forward.
//
//===----------------------------------------------------------------------===//

#ifndef SIMULATE_TIEBREAKSTAGE_H
#define SIMULATE_TIEBREAKSTAGE_H

#include "Model/Block.h"
#include "llvm/MCA/HardwareUnits/RegisterFile.h"
#include "llvm/MCA/Stages/Stage.h"

namespace llvm::mca {

/// Goes just before dispatch. It changes no timing.
class TieBreakStage final : public Stage {
public:
  TieBreakStage(const Block &Code, const RegisterFile &Registers)
      : Code(Code), Registers(Registers) {}

  /// Whether \p Code reads some register of which it writes only a part.
  static bool isNeeded(const Block &Code);

  bool hasWorkToComplete() const override { return false; }
  bool isAvailable(const InstRef &IR) const override {
    return checkNextStage(IR);
  }
  Error execute(InstRef &IR) override;

private:
  const Block &Code;
  const RegisterFile &Registers;
};

} // namespace llvm::mca

#endif // SIMULATE_TIEBREAKSTAGE_H
