//===- MoveAliasStage.h - Dependencies through eliminated moves -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef SIMULATE_MOVEALIASSTAGE_H
#define SIMULATE_MOVEALIASSTAGE_H

#include "Model/Block.h"
#include "llvm/MCA/HardwareUnits/RegisterFile.h"
#include "llvm/MCA/Stages/Stage.h"

namespace llvm::mca {

/// After an eliminated `mov A -> B`, the library's register file knows B as
/// "whatever A holds", so once A is overwritten, B's readers wait for the wrong
/// instruction. This stage precedes dispatch. Just before A changes, it points
/// B at A's old producer. Where that cannot matter, nothing changes.
class MoveAliasStage final : public Stage, public HWEventListener {
public:
  MoveAliasStage(const Block &Code, RegisterFile &Registers);

  /// False if the block has no move that this CPU could eliminate.
  bool isNeeded() const { return !Destinations.empty(); }

  bool hasWorkToComplete() const override { return false; }
  bool isAvailable(const InstRef &IR) const override {
    return checkNextStage(IR);
  }
  Error execute(InstRef &IR) override;

  using HWEventListener::onEvent;
  void onEvent(const HWInstructionEvent &Event) override;

private:
  MCPhysReg renamedAs(MCPhysReg Reg) const;
  void resolveAlias(MCPhysReg Reg);
  void resolveAliasesOf(MCPhysReg Written, bool AndItself);
  void borrow(MCPhysReg Reg, WriteRef Producer);
  void swapProducers(MCPhysReg A, MCPhysReg B);

  const MCRegisterInfo &Info;
  RegisterFile &Registers;
  /// The registers that can become aliases.
  SmallVector<MCPhysReg, 32> Destinations;
  /// Registers that point at another register's write. The library does not
  /// know to update them when that write finishes.
  SmallVector<MCPhysReg, 32> Borrowers;
};

} // namespace llvm::mca

#endif // SIMULATE_MOVEALIASSTAGE_H
