//===- TargetChoice.cpp - Which target and CPU a file is analysed for -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/TargetChoice.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Regex.h"
#include "llvm/TargetParser/Host.h"

namespace llvm::mca {

using perf::Machine;

static Triple::ArchType guessArch(StringRef Text) {
  // The marks that name a target outright come before those that suggest one.
  static constexpr std::pair<StringLiteral, Triple::ArchType> Marks[] = {
      {"file format .*(aarch64|arm64)|\\.arch[ \t]+armv[89][-.]",
       Triple::aarch64},
      {"file format elf32-.*riscv|\\.attribute.*\"rv32", Triple::riscv32},
      {"file format .*riscv|\\.attribute.*\"rv64", Triple::riscv64},
      {"file format .*i386", Triple::x86},
      {"file format .*x86-64|\\.intel_syntax", Triple::x86_64},
      {"\\.code[ \t]+16|^[ \t]*\\.thumb", Triple::thumb},
      {"file format elf32-.*arm|\\.eabi_attribute", Triple::arm},
      {"%e[bs]p\\)|pushl?[ \t]+%e[bsd][pxi]", Triple::x86},
      {"%[re][a-ds][xip]|%[xyz]mm|[ \t[][re][a-d]x[],+]", Triple::x86_64},
      {"[ \t][xwsdq][0-9]+, (\\[(x|sp)|[xw][0-9z]|#)|[ "
       "\t]v[0-9]+\\.[0-9]+[bhsd]",
       Triple::aarch64},
      {"[ \t]f?a[0-7], ?(f?a[0-7]|-?[0-9]+\\()", Triple::riscv64},
      {"[ \t]r[0-9]+, (\\[r|#)", Triple::arm}};
  StringRef Start = Text.take_front(32 << 10);
  for (auto [Pattern, Arch] : Marks)
    if (Regex(Pattern, Regex::Newline).match(Start)) {
      // 32-bit Arm has Armv8 too, and 64-bit code can use 32-bit addresses.
      if (Arch == Triple::aarch64 && Start.contains(".eabi_attribute"))
        continue;
      return Arch == Triple::x86 && Start.contains("%r") ? Triple::x86_64
                                                         : Arch;
    }
  return Triple::UnknownArch;
}

bool isMachOAssembly(StringRef Text) {
  return Text.take_front(4096).contains("__TEXT,__text") ||
         Text.take_back(1 << 16).contains(".subsections_via_symbols");
}

TargetHint guessTarget(StringRef Text) {
  return {guessArch(Text), "",
          isMachOAssembly(Text) || Text.contains("@PAGEOFF")};
}

static std::string chooseTriple(const perf::MachineSpec &Asked,
                                const TargetHint &Hint) {
  Triple TT(Triple::normalize(Asked.TripleName.empty()
                                  ? sys::getDefaultTargetTriple()
                                  : Asked.TripleName));
  if (Asked.TripleName.empty() && Asked.Arch.empty() &&
      Hint.Arch != Triple::UnknownArch && Hint.Arch != TT.getArch())
    TT = Triple(Hint.TripleName.empty()
                    ? Triple::normalize(Triple::getArchTypeName(Hint.Arch))
                    : Hint.TripleName);
  if (Hint.IsMachO && !TT.isOSBinFormatMachO() &&
      (TT.isAArch64() || TT.isARM() || TT.isThumb()))
    TT = Triple(TT.getArchName() + "-apple-darwin");
  return TT.str();
}

/// CPUs with a scheduling model that can stand for a target, best first.
static SmallVector<StringRef, 4> genericCPUs(const Triple &TT) {
  if (TT.isRISCV())
    return {"generic", TT.isArch64Bit() ? "generic-rv64" : "generic-rv32",
            TT.isArch64Bit() ? "rocket-rv64" : "rocket-rv32"};
  if (TT.isArmMClass())
    return {"cortex-m7"};
  if (TT.isARM() || TT.isThumb())
    return {"cortex-a57"};
  if (TT.isPPC())
    return {"pwr9"};
  if (TT.isSystemZ())
    return {"z15"};
  return {"generic"};
}

static Expected<std::unique_ptr<Machine>>
withDefaultCPU(perf::MachineSpec Spec, Diagnostics &Messages) {
  Spec.CPU = "native";
  auto Host = Machine::create(Spec);
  if (Host && (*Host)->cpu() != "generic")
    return Host;
  consumeError(Host.takeError());

  Triple TT(Spec.TripleName);
  std::string Ignored;
  TargetRegistry::lookupTarget(Spec.Arch, TT, Ignored);
  for (StringRef Name : genericCPUs(TT)) {
    Spec.CPU = Name;
    auto Generic = Machine::create(Spec);
    if (!errorToBool(Generic.takeError()) &&
        (*Generic)->schedModel().hasInstrSchedModel()) {
      note(Messages, "",
           "no -mcpu given for " + TT.getArchName() +
               "; using the generic CPU '" + Name + "'");
      return Generic;
    }
  }
  Spec.CPU = "";
  return Machine::create(Spec);
}

static Error checkHasModel(const Machine &CPU) {
  if (CPU.schedModel().hasInstrSchedModel())
    return Error::success();
  std::string Message = ("unable to find instruction-level scheduling "
                         "information for target triple '" +
                         CPU.triple().str() + "' and cpu '" + CPU.cpu() + "'.")
                            .str();
  if (CPU.schedModel().InstrItineraries)
    Message += ("\nnote: cpu '" + CPU.cpu() +
                "' provides itineraries. However, instruction itineraries are "
                "currently unsupported.")
                   .str();
  return createStringError(Message +
                           "\nnote: -mcpu=help lists the other CPUs.");
}

Expected<std::unique_ptr<Machine>> chooseMachine(const perf::MachineSpec &Asked,
                                                 const TargetHint &Hint,
                                                 Diagnostics &Messages) {
  perf::MachineSpec Spec = Asked;
  Spec.TripleName = chooseTriple(Asked, Hint);
  auto CPU =
      Spec.CPU.empty() ? withDefaultCPU(Spec, Messages) : Machine::create(Spec);
  if (!CPU)
    return CPU;
  if (Error E = checkHasModel(**CPU))
    return std::move(E);
  return CPU;
}

Expected<std::unique_ptr<Machine>> withAllInstructions(const Machine &CPU,
                                                       StringRef Features,
                                                       StringRef TripleName) {
  SmallVector<StringRef, 3> All;
  if (CPU.triple().isAArch64())
    All.push_back("+all");
  else if (CPU.triple().isRISCV())
    All.push_back("+m,+a,+f,+d,+c,+v,+b,+zicond,+zfh");
  for (StringRef More : {CPU.subtarget().getFeatureString(), Features})
    if (!More.empty())
      All.push_back(More);
  return Machine::create(
      {TripleName.empty() ? CPU.triple().str() : TripleName.str(),
       CPU.cpu().str(), join(All, ",")});
}

std::string listExtraFeatures(const MCSubtargetInfo &Base,
                              const MCSubtargetInfo &Actual) {
  std::string List;
  for (const SubtargetFeatureKV &Feature : Actual.getAllProcessorFeatures())
    if (Actual.hasFeature(Feature.Value) && !Base.hasFeature(Feature.Value))
      List += (List.empty() ? "+" : ",+") + std::string(Feature.Key);
  return List;
}

} // namespace llvm::mca
