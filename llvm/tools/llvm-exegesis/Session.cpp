//===- Session.cpp - What every measuring command sets up -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Session.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/SubtargetFeature.h"

using namespace llvm;
using namespace llvm::exegesis;

/// A virtual machine may hide features that the CPU's name implies, and LLVM
/// may not know the name at all.
static void resolveNativeCPU(perf::MachineSpec &Spec) {
  if (Spec.CPU != "native")
    return;
  if (!Spec.TripleName.empty() &&
      Triple(Spec.TripleName).getArch() !=
          Triple(sys::getProcessTriple()).getArch()) {
    Spec.CPU = Triple(Spec.TripleName).isAArch64() ? "generic" : "";
    return;
  }
  SubtargetFeatures Features;
  // Removing a feature removes those built on it, so additions come last.
  for (bool Wanted : {false, true})
    for (const auto &[Name, IsPresent] : sys::getHostCPUFeatures())
      if (IsPresent == Wanted)
        Features.AddFeature(Name, IsPresent);
  Features.addFeaturesVector(SubtargetFeatures(Spec.Features).getFeatures());
  Spec.Features = Features.getString();
}

Expected<Session> Session::create(perf::MachineSpec Spec,
                                  const MeasureOptions &Opts) {
  resolveNativeCPU(Spec);
  Session S;
  if (Error E = perf::Machine::create(Spec).moveInto(S.Machine))
    return std::move(E);
  if (Error E = CodeWriter::create(*S.Machine).moveInto(S.Writer))
    return std::move(E);
  S.Policy = OpcodePolicy::create(S.Writer->encoder(), Opts.Policy);
  return std::move(S);
}

static Expected<unsigned> findOpcode(const Encoder &Enc, StringRef Name) {
  if (std::optional<unsigned> Opcode = Enc.findOpcode(Name))
    return *Opcode;
  constexpr unsigned MaxDistance = 3, MaxSuggestions = 5;
  std::vector<std::pair<unsigned, unsigned>> Near;
  for (unsigned Opcode : seq(Enc.machine().instrInfo().getNumOpcodes())) {
    StringRef Known = Enc.opcodeName(Opcode);
    unsigned Distance =
        Name.edit_distance_insensitive(Known, true, MaxDistance);
    // A mnemonic alone is as good a hint as one slip of the finger.
    if (Distance && Known.starts_with_insensitive(Name))
      Distance = 1;
    if (Distance <= MaxDistance && !Enc.describe(Opcode).isPseudo())
      Near.emplace_back(Distance, Opcode);
  }
  sort(Near);
  if (!Near.empty() && Near[0].first == 0 &&
      (Near.size() == 1 || Near[1].first > 0))
    return Near[0].second;
  SmallVector<StringRef> Suggestions;
  for (auto [Distance, Opcode] : ArrayRef(Near).take_front(MaxSuggestions))
    if (Distance == Near[0].first)
      Suggestions.push_back(Enc.opcodeName(Opcode));
  return createStringError(
      "unknown opcode " + Name + "; " +
      (Near.empty() ? "'llvm-mc -show-inst' names an instruction's opcode"
                    : "did you mean " + join(Suggestions, ", ") + "?"));
}

Expected<std::vector<unsigned>>
Session::selectOpcodes(const MeasureOptions &Opts) const {
  int Count = Machine->instrInfo().getNumOpcodes();
  std::vector<unsigned> Opcodes;
  if (Opts.OpcodeIndex == -1)
    append_range(Opcodes, seq(Count));
  else if (Opts.OpcodeIndex &&
           (*Opts.OpcodeIndex < 0 || *Opts.OpcodeIndex >= Count))
    return createStringError("-opcode-index is out of range; use 0 to " +
                             Twine(Count - 1) + ", or -1 for all");
  else if (Opts.OpcodeIndex)
    Opcodes.push_back(*Opts.OpcodeIndex);
  for (StringRef Name : Opts.OpcodeNames)
    if (Error E = findOpcode(Writer->encoder(), Name)
                      .moveInto(Opcodes.emplace_back()))
      return std::move(E);
  return Opcodes;
}
