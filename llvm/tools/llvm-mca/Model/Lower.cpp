//===- Lower.cpp - Lowering statements by LLVM's model --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Built without access control, to keep the library from printing its warnings
// about calls and returns from several threads at once.
//
//===----------------------------------------------------------------------===//

#include "Model/Lower.h"
#include "llvm/MC/MCInstBuilder.h"
#include "llvm/MC/TargetRegistry.h"

namespace llvm::mca {

Block startBlock(const perf::Machine &CPU, const ResourceTable &Resources) {
  return {CPU, Resources, &CPU.subtarget()};
}

Lowering::Lowering(Block &Code, std::unique_ptr<InstrumentManager> Manager,
                   const LoweringOptions &Options)
    : Code(Code) {
  const perf::Machine &CPU = Code.CPU;
  Code.Manager = std::move(Manager);
  Code.Builder = std::make_unique<InstrBuilder>(
      *Code.Subtarget, CPU.instrInfo(), CPU.registers(), CPU.instrAnalysis(),
      *Code.Manager, Options.CallLatency);
  Code.Builder->FirstCallInst = Code.Builder->FirstReturnInst = false;
  if (Options.CustomBehaviour)
    PostProcess.reset(
        CPU.target().createInstrPostProcess(CPU.subtarget(), CPU.instrInfo()));
}

static unsigned findOpcode(const MCInstrInfo &Info, StringRef Name) {
  return *find_if(seq(Info.getNumOpcodes()), [&](unsigned Opcode) {
    return Info.getName(Opcode) == Name;
  });
}

/// An instruction to lower in place of one that the library cannot take.
static std::optional<MCInst> findStandIn(const perf::Machine &CPU,
                                         const MCInst &Inst) {
  const MCInstrInfo &Info = CPU.instrInfo();
  if (CPU.triple().isRISCV() &&
      Info.getName(Inst.getOpcode()) == "PseudoAddTPRel") {
    static const unsigned Add = findOpcode(Info, "ADD");
    return MCInstBuilder(Add)
        .addOperand(Inst.getOperand(0))
        .addOperand(Inst.getOperand(1))
        .addOperand(Inst.getOperand(2));
  }
  // Parsers leave off some optional operands, such as a SystemZ call's TLS
  // marker, and the library then writes out of bounds.
  const MCInstrDesc &Desc = Info.get(Inst.getOpcode());
  if (Inst.getNumOperands() >= Desc.getNumOperands())
    return std::nullopt;
  MCInst Padded = Inst;
  while (Padded.getNumOperands() < Desc.getNumOperands())
    Padded.addOperand(MCOperand::createImm(0));
  return Padded;
}

/// The RISC-V instrument manager divides by the element width.
static Error checkElementWidthKnown(const perf::Machine &CPU,
                                    const Statement &S) {
  if (!S.Instruments || !CPU.triple().isRISCV())
    return Error::success();
  auto Has = [&](StringRef Kind) {
    return any_of(*S.Instruments,
                  [&](const Instrument *I) { return I->getDesc() == Kind; });
  };
  const MCInstrDesc &Desc = CPU.instrInfo().get(S.Inst.getOpcode());
  StringRef Name = CPU.instrInfo().getName(S.Inst.getOpcode());
  bool MovesWholeRegisters =
      Name.size() > 2 && Name[2] >= '1' && Name[2] <= '8';
  if (!Name.starts_with("V") || !(Desc.mayLoad() || Desc.mayStore()) ||
      MovesWholeRegisters || !Has("RISCV-LMUL") || Has("RISCV-SEW"))
    return Error::success();
  return createStringError(
      "LMUL is given without SEW, which a vector load or store needs; add a "
      "comment such as 'LLVM-MCA-RISCV-SEW E32'");
}

Error Lowering::append(const Statement &S) {
  if (Error E = checkElementWidthKnown(Code.CPU, S))
    return E;
  std::optional<MCInst> StandIn = findStandIn(Code.CPU, S.Inst);
  const MCInst &Inst = StandIn ? *StandIn : S.Inst;
  auto Lowered = Code.Builder->createInstruction(
      Inst, S.Instruments ? *S.Instruments : InstrumentList());
  if (!Lowered)
    return createStringError(toString(Lowered.takeError()));
  if (PostProcess)
    PostProcess->postProcessInstruction(**Lowered, Inst);
  Code.Instructions.push_back(std::move(*Lowered));
  return Error::success();
}

} // namespace llvm::mca
