//===- Object.cpp - Reading objects, executables and libraries ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/Functions.h"
#include "Input/Markers.h"
#include "Input/ObjectFunctions.h"
#include "Input/TargetChoice.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Machine/Disassembler.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Object/MachO.h"

namespace llvm::mca {

using namespace object;

namespace {

struct ObjectProgram final : MachineCodeProgram {
  std::string locate(Position P) const override {
    const Routine *Function = routineAt(P);
    if (!Function)
      return FileName;
    return (FileName + ":" + Function->Names.front() + "+0x" +
            Twine::utohexstr(P - Function->Extent.Begin))
        .str();
  }
};

} // namespace

bool looksLikeObject(StringRef Contents) {
  // Some signatures are so short that text can start with them.
  return identify_magic(Contents) != file_magic::unknown &&
         (Contents.take_front(64).contains('\0') ||
          Contents.starts_with("!<arch>"));
}

static Triple tripleOf(const ObjectFile &Object) {
  if (const auto *MachO = dyn_cast<MachOObjectFile>(&Object))
    return MachO->getArchTriple();
  return Object.makeTriple();
}

static Error chooseMachines(const ObjectFile &Object, perf::MachineSpec Asked,
                            ObjectProgram &Result, Diagnostics &Messages) {
  Triple Own = tripleOf(Object);
  if (Own.getArch() == Triple::UnknownArch)
    return createStringError("LLVM does not know this file's architecture");
  bool IsArm = Own.isARM() || Own.isThumb();
  Triple Wanted(Triple::normalize(Asked.TripleName));
  if (!Asked.TripleName.empty() && Wanted.getArch() != Own.getArch() &&
      !(IsArm && (Wanted.isARM() || Wanted.isThumb())))
    return createStringError("the file holds " + Own.getArchName() +
                             " code, not " + Wanted.getArchName() +
                             "; leave out -mtriple");
  if (Own.isAMDGPU() && Asked.CPU.empty())
    return createStringError("a GPU's code needs -mcpu, such as -mcpu=gfx900");
  if (Error E =
          chooseMachine(Asked,
                        {Own.getArch(), Triple::normalize(Own.getArchName())},
                        Messages)
              .moveInto(Result.CPU))
    return E;

  Expected<SubtargetFeatures> Features = Object.getFeatures();
  if (!Features)
    return Features.takeError();
  std::string ModeTriple = IsArm ? Triple::normalize(Own.getArchName()) : "";
  if (Error E =
          withAllInstructions(*Result.CPU, Features->getString(), ModeTriple)
              .moveInto(Result.Dialect))
    return E;
  if (IsArm) {
    Features->AddFeature("thumb-mode");
    if (Error E =
            withAllInstructions(*Result.CPU, Features->getString(), ModeTriple)
                .moveInto(Result.OtherDialect))
      return E;
  }
  return perf::Disassembler::create(*Result.Dialect).takeError();
}

static Expected<CodeSections> findCodeSections(const ObjectFile &Object) {
  CodeSections Sections;
  for (SectionRef Section : Object.sections()) {
    if (!Section.isText() || Section.isVirtual())
      continue;
    Expected<StringRef> Contents = Section.getContents();
    if (!Contents)
      return Contents.takeError();
    Position Begin = Contents->data() - Object.getData().data();
    if (!Contents->empty())
      Sections[Section.getIndex()] = {Section.getAddress(),
                                      {Begin, Begin + Contents->size()}};
  }
  return Sections;
}

/// Where the linker may shrink code, even a loop's own branch is relocated.
static std::optional<Position> findLocalTarget(const ObjectFile &Object,
                                               const RelocationRef &Relocation,
                                               SectionRef Patched,
                                               const CodeSection &Code) {
  symbol_iterator Symbol = Relocation.getSymbol();
  if (!Object.isELF() || Symbol == Object.symbol_end() ||
      expectedToOptional(Symbol->getSection()) != section_iterator(Patched) ||
      ELFSymbolRef(*Symbol).getELFType() != ELF::STT_NOTYPE ||
      Object.makeTriple().isX86())
    return std::nullopt;
  return Code.positionOf(
      expectedToOptional(Symbol->getAddress()).value_or(0) +
      expectedToOptional(ELFRelocationRef(Relocation).getAddend()).value_or(0));
}

static Error findRelocations(const ObjectFile &Object,
                             const CodeSections &Sections,
                             ObjectProgram &Result) {
  for (SectionRef Section : Object.sections()) {
    Expected<section_iterator> Patched = Section.getRelocatedSection();
    if (!Patched)
      return Patched.takeError();
    auto Code = *Patched == Object.section_end()
                    ? Sections.end()
                    : Sections.find((*Patched)->getIndex());
    if (Code == Sections.end())
      continue;
    for (const RelocationRef &Relocation : Section.relocations())
      Result.Relocations.push_back(
          {Code->second.Extent.Begin + Relocation.getOffset(),
           findLocalTarget(Object, Relocation, **Patched, Code->second)});
  }
  stable_sort(Result.Relocations, less_first());
  return Error::success();
}

/// The regions between IACA or OSACA markers in one function.
static void findMarkedRegions(const ObjectProgram &File,
                              const Routine &Function,
                              std::vector<Region> &Regions) {
  StringRef Suffix = toStringRef(byteMarkerSuffix(File.CPU->triple()));
  StringRef Bytes = toStringRef(File.Bytes).take_front(Function.Extent.End);
  if (Suffix.empty() ||
      !Bytes.drop_front(Function.Extent.Begin).contains(Suffix))
    return;
  std::optional<Position> Begin;
  for (const Statement &S : File.read(Function.Extent).Statements) {
    ByteMarker Kind =
        S.Decoded && Bytes.drop_front(S.Extent.End).starts_with(Suffix)
            ? classifyMarkerMove(*File.CPU, S.Inst)
            : ByteMarker::None;
    if (Kind == ByteMarker::Begin)
      Begin = S.Extent.End + Suffix.size();
    else if (Kind == ByteMarker::End && Begin && *Begin < S.Extent.Begin)
      Regions.push_back(
          {"", {{*std::exchange(Begin, std::nullopt), S.Extent.Begin}}});
  }
  if (Begin && *Begin < Function.Extent.End)
    Regions.push_back({"", {{*Begin, Function.Extent.End}}});
}

static Error fill(ObjectProgram &Result, MemoryBufferRef File,
                  const InputOptions &Options, Diagnostics &Messages) {
  file_magic Kind = identify_magic(File.getBuffer());
  if (Kind == file_magic::archive)
    return createStringError(
        "this is an archive; extract an object with `ar x`");
  if (Kind == file_magic::bitcode)
    return createStringError("this is LLVM bitcode; compile it without -flto, "
                             "or use the linked program");
  if (Kind == file_magic::macho_universal_binary)
    return createStringError(
        "this holds several architectures; extract one with `lipo -thin`");
  auto Object = ObjectFile::createObjectFile(File);
  if (!Object)
    return Object.takeError();
  if (Error E = chooseMachines(**Object, Options.Target, Result, Messages))
    return E;
  auto Sections = findCodeSections(**Object);
  if (!Sections)
    return Sections.takeError();
  if (Error E = findFunctions(**Object, *Sections, Result))
    return E;
  if (!Result.OtherDialect)
    Result.InOtherDialect.clear();
  return (*Object)->isRelocatableObject()
             ? findRelocations(**Object, *Sections, Result)
             : Error::success();
}

Expected<std::unique_ptr<Program>> readObject(MemoryBufferRef File,
                                              const InputOptions &Options,
                                              Diagnostics &Messages) {
  auto Result = std::make_unique<ObjectProgram>();
  Result->FileName = File.getBufferIdentifier();
  Result->Bytes = arrayRefFromStringRef(File.getBuffer());
  Result->Instruments = Options.Instruments;
  if (Error E = fill(*Result, File, Options, Messages))
    return createStringError(Result->FileName + ": " + toString(std::move(E)));

  const perf::Machine &Main =
      Result->InOtherDialect.empty() ? *Result->Dialect : *Result->OtherDialect;
  Result->ExtraFeatures =
      listExtraFeatures(Result->CPU->subtarget(), Main.subtarget());
  Result->Syntax = Result->CPU->asmInfo().getAssemblerDialect();
  for (const Routine &Function : Result->Routines)
    findMarkedRegions(*Result, Function, Result->Regions);
  if (Result->Regions.empty())
    Result->Regions = regionPerRoutine(Result->Routines);
  return std::move(Result);
}

} // namespace llvm::mca
