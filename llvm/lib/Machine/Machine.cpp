//===- Machine.cpp - One target's MC objects ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Machine/Machine.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/TargetParser/Host.h"
#include <mutex>

using namespace llvm;
using namespace llvm::perf;

/// M68k has no scheduling model, and its parser would link in LLVM's code
/// generator, whose hundreds of options make every start a millisecond slower.
static void initializeAsmParsers() {
#define LLVM_ASM_PARSER(Name)                                                  \
  if constexpr (std::string_view(#Name) != "M68k")                             \
    LLVMInitialize##Name##AsmParser();
#include "llvm/Config/AsmParsers.def"
}

void perf::initializeTargets() {
  static std::once_flag Once;
  std::call_once(Once, [] {
    InitializeAllTargetInfos();
    InitializeAllTargetMCs();
    initializeAsmParsers();
    InitializeAllDisassemblers();
  });
}

/// LLVM prints its own warning when given an unknown CPU, so ask beforehand.
static Error checkCPUName(const Target &T, const Triple &TT, StringRef CPU) {
  std::unique_ptr<MCSubtargetInfo> Default(T.createMCSubtargetInfo(TT, "", ""));
  if (!Default)
    return createStringError("unable to create subtarget info for '" +
                             TT.str() + "'");
  if (CPU.empty() || Default->isCPUStringValid(CPU))
    return Error::success();

  StringRef Nearest;
  unsigned Distance = 3;
  for (const SubtargetSubTypeKV &Known : Default->getAllProcessorDescriptions())
    if (unsigned D = CPU.edit_distance_insensitive(Known.Key); D < Distance) {
      Distance = D;
      Nearest = Known.Key;
    }
  // The first line is LLVM's own, which users' tests match.
  return createStringError("'" + CPU +
                           "' is not a recognized processor for this target "
                           "(ignoring processor)\nnote: the target is " +
                           TT.str() + "; " +
                           (Nearest.empty()
                                ? std::string("-mcpu=help lists its CPUs")
                                : "did you mean '" + Nearest.str() + "'?"));
}

/// RISC-V's parser ends the process when the CPU and the triple disagree.
static Error checkWordSize(const MCSubtargetInfo &STI) {
  const Triple &TT = STI.getTargetTriple();
  if (!TT.isRISCV() ||
      STI.checkFeatures(TT.isArch64Bit() ? "+64bit,-32bit" : "+32bit,-64bit"))
    return Error::success();
  return createStringError(
      "'" + STI.getCPU() + "' is not an " +
      (TT.isArch64Bit() ? "RV64" : "RV32") +
      " CPU; use -mtriple=" + (TT.isArch64Bit() ? "riscv32" : "riscv64"));
}

Expected<std::unique_ptr<Machine>> Machine::create(const MachineSpec &Spec) {
  initializeTargets();
  std::string Name =
      Triple::normalize(Spec.TripleName.empty() ? sys::getDefaultTargetTriple()
                                                : Spec.TripleName);
  Triple TT(Name);
  std::string Message;
  std::unique_ptr<Machine> M(new Machine);
  M->TheTarget = TargetRegistry::lookupTarget(Spec.Arch, TT, Message);
  if (!M->TheTarget)
    return createStringError(StringRef(Message).trim());
  const Target &T = *M->TheTarget;

  StringRef CPU =
      Spec.CPU == "native" ? sys::getHostCPUName() : StringRef(Spec.CPU);
  if (Error E = checkCPUName(T, TT, CPU))
    return std::move(E);
  M->Subtarget.reset(T.createMCSubtargetInfo(TT, CPU, Spec.Features));
  if (Error E = checkWordSize(*M->Subtarget))
    return std::move(E);
  M->Registers.reset(T.createMCRegInfo(TT));
  M->AsmInfo.reset(T.createMCAsmInfo(*M->Registers, TT, M->Options));
  M->InstrInfo.reset(T.createMCInstrInfo());
  M->InstrAnalysis.reset(T.createMCInstrAnalysis(M->InstrInfo.get()));
  return std::move(M);
}

std::unique_ptr<MCInstPrinter> Machine::createPrinter(unsigned Variant) const {
  return std::unique_ptr<MCInstPrinter>(TheTarget->createMCInstPrinter(
      triple(), Variant, *AsmInfo, *InstrInfo, *Registers));
}

std::unique_ptr<MCCodeEmitter>
Machine::createEmitter(MCContext &Context) const {
  return std::unique_ptr<MCCodeEmitter>(
      TheTarget->createMCCodeEmitter(*InstrInfo, Context));
}

MachineContext::MachineContext(const Machine &M, const SourceMgr *Sources)
    : Context(std::make_unique<MCContext>(M.triple(), &M.asmInfo(),
                                          &M.registers(), &M.subtarget(),
                                          Sources, &M.options())),
      FileInfo(M.target().createMCObjectFileInfo(*Context, /*PIC=*/false)) {
  Context->setObjectFileInfo(FileInfo.get());
}

MachineContext::~MachineContext() = default;
