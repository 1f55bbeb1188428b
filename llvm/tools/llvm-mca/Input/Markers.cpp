//===- Markers.cpp - Regions between BEGIN and END markers ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/Markers.h"

namespace llvm::mca {

RegionMarkers::RegionMarkers(const llvm::SourceMgr &Sources,
                             Diagnostics &Messages)
    : Sources(Sources), Messages(Messages), Regions(1), Starts(1) {
  Regions[0].Parts.emplace_back();
  Regions[0].Titled = false;
  Open[""] = 0;
}

void RegionMarkers::fail(SMLoc Loc, const Twine &Message, SMLoc NoteLoc,
                         const Twine &Note) {
  Messages.push_back(
      Sources.GetMessage(Loc, llvm::SourceMgr::DK_Error, Message));
  Messages.push_back(
      Sources.GetMessage(NoteLoc, llvm::SourceMgr::DK_Note, Note));
  HadError = true;
}

void RegionMarkers::begin(StringRef Name, Position Next, SMLoc Loc) {
  if (!Regions[0].Titled) {
    Regions.clear();
    Starts.clear();
    Open.clear();
  }
  if (auto [Earlier, IsNew] = Open.try_emplace(Name, Regions.size()); !IsNew) {
    if (Name.empty())
      return fail(Loc, "found multiple overlapping anonymous regions",
                  Starts[Earlier->second],
                  "Previous anonymous region was defined here");
    return fail(Loc, "overlapping regions cannot have the same name",
                Starts[Earlier->second],
                "region " + Name + " was previously defined here");
  }
  Regions.push_back({Name.str(), {{Next, Next}}});
  Starts.push_back(Loc);
}

void RegionMarkers::end(StringRef Name, Position Next, SMLoc Loc) {
  auto Closing =
      Name.empty() && Open.size() == 1 ? Open.begin() : Open.find(Name);
  if (Closing == Open.end())
    return fail(
        Loc, "found an invalid region end directive", Loc,
        "unable to find an active " +
            (Name.empty() ? "anonymous region" : "region named " + Name.str()));
  Region &Closed = Regions[Closing->second];
  Closed.Parts[0].End = std::max(Next, Closed.Parts[0].Begin);
  Closed.Titled = true;
  Open.erase(Closing);
}

std::vector<Region> RegionMarkers::finish(Position End) {
  for (const auto &Entry : Open)
    Regions[Entry.second].Parts[0].End = End;
  std::vector<Region> Filled;
  for (auto [R, Start] : zip(Regions, Starts)) {
    if (R.Parts[0].Begin != R.Parts[0].End)
      Filled.push_back(std::move(R));
    else if (Start.isValid())
      Messages.push_back(Sources.GetMessage(
          Start, llvm::SourceMgr::DK_Warning,
          (R.Name.empty() ? "this region" : "region '" + R.Name + "'") +
              " is empty"));
  }
  return Filled;
}

ArrayRef<uint8_t> byteMarkerSuffix(const Triple &TT) {
  static constexpr uint8_t X86[] = {100, 103, 144},
                           AArch64[] = {213, 3, 32, 31};
  return TT.isX86()       ? ArrayRef(X86)
         : TT.isAArch64() ? ArrayRef(AArch64)
                          : ArrayRef<uint8_t>();
}

ByteMarker classifyMarkerMove(const perf::Machine &CPU, const MCInst &Inst) {
  if (Inst.getNumOperands() < 2 || !Inst.getOperand(0).isReg() ||
      !Inst.getOperand(1).isImm())
    return ByteMarker::None;
  int64_t Value = Inst.getOperand(1).getImm();
  if ((Value != 111 && Value != 222) ||
      !CPU.instrInfo().getName(Inst.getOpcode()).starts_with("MOV") ||
      !is_contained({"EBX", "X1"}, StringRef(CPU.registers().getName(
                                       Inst.getOperand(0).getReg()))))
    return ByteMarker::None;
  return Value == 111 ? ByteMarker::Begin : ByteMarker::End;
}

} // namespace llvm::mca
