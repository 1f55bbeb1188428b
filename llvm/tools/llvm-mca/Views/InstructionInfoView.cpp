//===- InstructionInfoView.cpp - The table of instructions ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/Line.h"
#include "Views/Text.h"
#include "llvm/ADT/StringExtras.h"

namespace llvm::mca {

void printResourceKinds(raw_ostream &OS, const MCSchedModel &Model) {
  OS << "\n\nResources:\n";
  Line L(OS);
  for (unsigned R = 1, Number = 0; R < Model.getNumProcResourceKinds(); ++R) {
    const MCProcResourceDesc &Desc = *Model.getProcResource(R);
    if (!Desc.NumUnits)
      continue;
    (L << '[').number(Number++) << ']';
    (L.padTo(6) << "- " << Desc.Name << ':').number(Desc.NumUnits);
    if (Desc.SubUnitsIdxBegin) {
      L.padTo(20);
      ListSeparator Comma;
      for (unsigned Member : ArrayRef(Desc.SubUnitsIdxBegin, Desc.NumUnits))
        L << Comma << Model.getProcResource(Member)->Name;
    }
    L.end();
  }
}

namespace {

struct Column {
  StringRef Legend;
  unsigned Width;
  void (*Write)(Line &, const InstructionInfo &);
  /// Unlike a space that Write adds, this is lost when the row overflows.
  unsigned Indent = 0;
};

} // namespace

static void writeResources(Line &L, const InstructionInfo &Info) {
  ListSeparator Comma(",");
  for (const InstructionInfo::ResourceHold &Hold : Info.Resources) {
    L << Comma << Hold.Name;
    if (Hold.ReleaseAtCycle == 1)
      continue;
    L << '[';
    if (Hold.AcquireAtCycle)
      L.number(Hold.AcquireAtCycle) << ',';
    L.number(Hold.ReleaseAtCycle) << ']';
  }
}

static SmallVector<Column, 12> chooseColumns(const ViewOptions &Views) {
  using Info = const InstructionInfo &;
  SmallVector<Column, 12> Columns = {
      {"#uOps", 7, [](Line &L, Info I) { (L << ' ').number(I.NumMicroOps); }},
      {"Latency", 7, [](Line &L, Info I) { (L << ' ').number(I.Latency); }},
      {"RThroughput", 7, [](Line &L, Info I) { L << Fixed{I.RThroughput, 2}; }},
      {"MayLoad", 7, [](Line &L, Info I) { L << (I.MayLoad ? " *" : " "); }},
      {"MayStore", 7, [](Line &L, Info I) { L << (I.MayStore ? " *" : " "); }},
      {"HasSideEffects (U)", 7,
       [](Line &L, Info I) { L << (I.HasSideEffects ? " U" : " "); }}};
  if (Views.Tables == TableKind::Full)
    Columns.append(
        {{"Bypass Latency", 7,
          [](Line &L, Info I) { (L << ' ').number(I.BypassLatency); }},
         {"Resources (<Name> | <Name>[<ReleaseAtCycle>] | "
          "<Name>[<AcquireAtCycle>,<ReleaseAtCycle])",
          43, writeResources},
         {"LLVM Opcode Name", 27, [](Line &L, Info I) { L << I.OpcodeName; }}});
  if (Views.Barriers)
    Columns.append(
        {{"LoadBarrier", 7,
          [](Line &L, Info I) { L << (I.IsLoadBarrier ? " *" : " "); }},
         {"StoreBarrier", 7,
          [](Line &L, Info I) { L << (I.IsStoreBarrier ? " *" : " "); }}});
  if (Views.Encodings)
    Columns.append(
        {{"Encoding Size", 7,
          [](Line &L, Info I) { L.number(I.Encoding.size()); }, /*Indent=*/1},
         {"", 30, [](Line &L, Info I) {
            for (uint8_t Byte : I.Encoding)
              L << hexdigit(Byte >> 4, true) << hexdigit(Byte & 15, true)
                << ' ';
          }}});
  return Columns;
}

void printInstructionInfo(raw_ostream &OS, const RegionReport &R,
                          const ViewOptions &Views) {
  SmallVector<Column, 12> Columns = chooseColumns(Views);
  OS << "\n\nInstruction Info:\n";
  Line L(OS);
  for (auto [Number, C] : enumerate(Columns))
    if (!C.Legend.empty())
      ((L << '[').number(Number + 1) << "]: " << C.Legend).end();
  L.end();

  size_t Edge = 0;
  for (auto [Number, C] : enumerate(Columns)) {
    if (C.Legend.empty())
      L << "Encodings:";
    else
      (L << '[').number(Number + 1) << ']';
    L.padTo(Edge += C.Width);
  }
  (L << "Instructions:").end();

  for (auto [Info, Text] : zip(R.Info, R.Instructions)) {
    Edge = 0;
    for (const Column &C : Columns) {
      if (Edge)
        L.padTo(Edge + C.Indent);
      C.Write(L, Info);
      Edge += C.Width;
    }
    L.padTo(Edge) << Text;
    if (Views.Tables == TableKind::Full)
      L << '\t' << Info.Comment;
    L.end();
  }
}

} // namespace llvm::mca
