//===- ObjectFunctions.cpp - Where an object file's functions are ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/ObjectFunctions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/DataExtractor.h"

namespace llvm::mca {

using namespace object;

/// Bounds the memory that decoding one stretch of unnamed code takes.
static constexpr uint64_t MaxUnnamedBytes = 1 << 20;

namespace {

struct Entry {
  Position Begin;
  /// Zero if unknown.
  uint64_t Size;
  StringRef Name;
  bool IsThumb;
};

} // namespace

static bool isLocalLabel(const ObjectFile &Object, StringRef Name) {
  return Name.empty() || Name.starts_with(".") || Name.starts_with("$") ||
         (Object.isMachO() && (Name.starts_with("l") || Name.starts_with("L")));
}

static Error addSymbol(const ObjectFile &Object, const CodeSections &Sections,
                       SymbolRef Symbol, std::vector<Entry> &Entries) {
  section_iterator Home = Object.section_end();
  if (Error E = Symbol.getSection().moveInto(Home))
    return E;
  auto Section = Home == Object.section_end() ? Sections.end()
                                              : Sections.find(Home->getIndex());
  if (Section == Sections.end())
    return Error::success();

  StringRef Name;
  uint64_t Address = 0, Size = 0;
  uint32_t Flags = 0;
  if (Error E = joinErrors(Symbol.getName().moveInto(Name),
                           joinErrors(Symbol.getAddress().moveInto(Address),
                                      Symbol.getFlags().moveInto(Flags))))
    return E;
  if (isLocalLabel(Object, Name))
    return Error::success();
  if (Object.isELF()) {
    // A hand-written loop's label is untyped and local; keep it only to name
    // code that starts a section.
    uint8_t Type = ELFSymbolRef(Symbol).getELFType();
    if (Type == ELF::STT_OBJECT ||
        (Type == ELF::STT_NOTYPE && !(Flags & SymbolRef::SF_Global) &&
         Address != Section->second.Address))
      return Error::success();
    Size = ELFSymbolRef(Symbol).getSize();
  }
  if (Object.isMachO())
    Name.consume_front("_");
  if (Position Begin = Section->second.positionOf(Address);
      Section->second.Extent.contains(Begin))
    Entries.push_back({Begin, Size, Name, bool(Flags & SymbolRef::SF_Thumb)});
  return Error::success();
}

/// A stripped ELF file still lists its functions for the unwinder.
static void addUnwindEntries(const ObjectFile &Object,
                             const CodeSections &Sections,
                             std::vector<Entry> &Entries) {
  for (SectionRef Section : Object.sections()) {
    if (expectedToOptional(Section.getName()) != ".eh_frame_hdr")
      continue;
    // Version 1, with 32-bit table entries relative to this section.
    StringRef Table = expectedToOptional(Section.getContents()).value_or("");
    if (!Table.starts_with("\x01\x1b\x03\x3b"))
      continue;
    DataExtractor Data(Table, Object.isLittleEndian(),
                       Object.getBytesInAddress());
    for (uint64_t Offset = 12; Data.isValidOffsetForDataOfSize(Offset, 8);
         Offset += 4) {
      uint64_t Address = Section.getAddress() + Data.getSigned(&Offset, 4);
      for (const auto &[Index, Code] : Sections)
        if (Code.Extent.contains(Code.positionOf(Address)))
          Entries.push_back({Code.positionOf(Address), 0, "", false});
    }
  }
}

static void addRoutines(const CodeSection &Section, ArrayRef<Entry> Entries,
                        MachineCodeProgram &Result) {
  while (!Entries.empty()) {
    ArrayRef<Entry> Same = Entries.take_while(
        [&](const Entry &E) { return E.Begin == Entries.front().Begin; });
    Entries = Entries.drop_front(Same.size());
    Routine Function{{},
                     {Same.front().Begin, Entries.empty()
                                              ? Section.Extent.End
                                              : Entries.front().Begin}};
    for (const Entry &E : Same) {
      if (!E.Name.empty() && !is_contained(Function.Names, E.Name))
        Function.Names.push_back(E.Name);
      if (E.Size && E.Size < Function.Extent.End - E.Begin)
        Function.Extent.End = E.Begin + E.Size;
    }
    if (any_of(Same, [](const Entry &E) { return E.IsThumb; }))
      Result.InOtherDialect.push_back(Function.Extent);
    if (!Function.Names.empty()) {
      Result.Routines.push_back(std::move(Function));
      continue;
    }
    for (Position Begin = Function.Extent.Begin; Begin < Function.Extent.End;
         Begin += MaxUnnamedBytes) {
      StringRef Name = Result.Names.save(
          "sub_" +
          Twine::utohexstr(Section.Address + (Begin - Section.Extent.Begin)));
      Result.Routines.push_back(
          {{Name},
           {Begin, std::min(Begin + MaxUnnamedBytes, Function.Extent.End)}});
    }
  }
}

Error findFunctions(const ObjectFile &Object, const CodeSections &Sections,
                    MachineCodeProgram &Result) {
  std::vector<Entry> Entries;
  for (SymbolRef Symbol : Object.symbols())
    if (Error E = addSymbol(Object, Sections, Symbol, Entries))
      return E;
  if (const auto *ELF = dyn_cast<ELFObjectFileBase>(&Object))
    for (SymbolRef Symbol : ELF->getDynamicSymbolIterators())
      if (Error E = addSymbol(Object, Sections, Symbol, Entries))
        return E;
  addUnwindEntries(Object, Sections, Entries);

  SmallVector<CodeSection> InOrder(make_second_range(Sections));
  sort(InOrder, [](const CodeSection &A, const CodeSection &B) {
    return std::tie(A.Extent.Begin, A.Extent.End) <
           std::tie(B.Extent.Begin, B.Extent.End);
  });
  for (const CodeSection &Section : InOrder)
    Entries.push_back({Section.Extent.Begin, 0, "", false});
  // Of a function's names, the public one has the fewest underscores.
  stable_sort(Entries, [](const Entry &A, const Entry &B) {
    return std::pair(A.Begin, A.Name.find_first_not_of('_')) <
           std::pair(B.Begin, B.Name.find_first_not_of('_'));
  });

  ArrayRef<Entry> Rest = Entries;
  for (const CodeSection &Section : InOrder) {
    ArrayRef<Entry> Own = Rest.take_while(
        [&](const Entry &E) { return E.Begin < Section.Extent.End; });
    addRoutines(Section, Own, Result);
    Rest = Rest.drop_front(Own.size());
  }
  return Error::success();
}

} // namespace llvm::mca
