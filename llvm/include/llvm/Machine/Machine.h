//===- Machine.h - One target's MC objects --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_MACHINE_MACHINE_H
#define LLVM_MACHINE_MACHINE_H

#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCInstrAnalysis.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/Support/Error.h"
#include <memory>
#include <string>

namespace llvm {
class MCCodeEmitter;
class MCContext;
class MCInstPrinter;
class MCObjectFileInfo;
class SourceMgr;
class Target;
} // namespace llvm

namespace llvm::perf {

/// Registers every target that LLVM was built with. Safe to call repeatedly.
void initializeTargets();

struct MachineSpec {
  /// Empty means LLVM's default target.
  std::string TripleName;
  /// "native" means the host's CPU; empty means the target's default.
  std::string CPU;
  std::string Features;
  /// A target name such as "x86-64", which overrides the triple's.
  std::string Arch;
};

/// The immutable description of a target and CPU. Threads may share one.
class Machine {
public:
  static Expected<std::unique_ptr<Machine>> create(const MachineSpec &Spec);

  const Target &target() const { return *TheTarget; }
  const Triple &triple() const { return Subtarget->getTargetTriple(); }
  StringRef cpu() const { return Subtarget->getCPU(); }
  const MCSubtargetInfo &subtarget() const { return *Subtarget; }
  const MCSchedModel &schedModel() const { return Subtarget->getSchedModel(); }
  const MCRegisterInfo &registers() const { return *Registers; }
  const MCAsmInfo &asmInfo() const { return *AsmInfo; }
  const MCInstrInfo &instrInfo() const { return *InstrInfo; }
  const MCTargetOptions &options() const { return Options; }
  /// Null for the few targets that have none.
  const MCInstrAnalysis *instrAnalysis() const { return InstrAnalysis.get(); }

  /// Null if the target has no such syntax variant.
  std::unique_ptr<MCInstPrinter> createPrinter(unsigned Variant) const;

  /// Null if the target cannot encode instructions.
  std::unique_ptr<MCCodeEmitter> createEmitter(MCContext &Context) const;

private:
  Machine() = default;

  const Target *TheTarget = nullptr;
  MCTargetOptions Options;
  std::unique_ptr<MCSubtargetInfo> Subtarget;
  std::unique_ptr<MCRegisterInfo> Registers;
  std::unique_ptr<MCAsmInfo> AsmInfo;
  std::unique_ptr<MCInstrInfo> InstrInfo;
  std::unique_ptr<MCInstrAnalysis> InstrAnalysis;
};

/// An MCContext with its sections set up. It owns the expressions of the
/// instructions made in it, and belongs to one thread at a time.
class MachineContext {
public:
  explicit MachineContext(const Machine &M, const SourceMgr *Sources = nullptr);
  ~MachineContext();

  MCContext &get() const { return *Context; }

private:
  std::unique_ptr<MCContext> Context;
  std::unique_ptr<MCObjectFileInfo> FileInfo;
};

} // namespace llvm::perf

#endif // LLVM_MACHINE_MACHINE_H
