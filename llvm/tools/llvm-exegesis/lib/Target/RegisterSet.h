//===- RegisterSet.h - Registers, with their aliases ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_REGISTERSET_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_REGISTERSET_H

#include "llvm/ADT/BitVector.h"
#include "llvm/MC/MCRegisterInfo.h"

namespace llvm::exegesis {

class RegisterSet {
public:
  explicit RegisterSet(const MCRegisterInfo &Info)
      : Info(Info), Units(Info.getNumRegUnits()) {}

  void insert(MCRegister Reg) {
    for (MCRegUnit Unit : Info.regunits(Reg))
      Units.set(static_cast<unsigned>(Unit));
  }
  bool overlaps(MCRegister Reg) const {
    return any_of(Info.regunits(Reg), [&](MCRegUnit Unit) {
      return Units[static_cast<unsigned>(Unit)];
    });
  }

private:
  const MCRegisterInfo &Info;
  BitVector Units;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_REGISTERSET_H
