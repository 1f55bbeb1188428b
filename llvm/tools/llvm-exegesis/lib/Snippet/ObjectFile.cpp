//===- ObjectFile.cpp - To and from object files --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Snippet/ObjectFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCObjectStreamer.h"
#include "llvm/MC/MCObjectWriter.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Object/ELF.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace llvm::exegesis;

static std::unique_ptr<MCStreamer> createStreamer(const perf::Machine &M,
                                                  MCContext &Context,
                                                  raw_pwrite_stream &OS) {
  std::unique_ptr<MCAsmBackend> Backend(
      M.target().createMCAsmBackend(M.subtarget(), M.registers(), M.options()));
  std::unique_ptr<MCObjectWriter> Writer = Backend->createObjectWriter(OS);
  return std::unique_ptr<MCStreamer>(M.target().createMCObjectStreamer(
      M.triple(), Context, std::move(Backend), std::move(Writer),
      M.createEmitter(Context), M.subtarget()));
}

void exegesis::writeObject(const perf::Machine &M, ArrayRef<uint8_t> Code,
                           raw_pwrite_stream &OS) {
  perf::MachineContext Owner(M);
  MCContext &Context = Owner.get();
  std::unique_ptr<MCStreamer> Out = createStreamer(M, Context, OS);
  Out->initSections(/*NoExecStack=*/true, M.subtarget());
  Out->switchSection(Context.getObjectFileInfo()->getTextSection());
  Out->emitCodeAlignment(Align(64), &M.subtarget());
  MCSymbol *Function = Context.getOrCreateSymbol("foo");
  Out->emitSymbolAttribute(Function, MCSA_Global);
  Out->emitLabel(Function);
  if (M.triple().isOSBinFormatELF()) {
    Out->emitSymbolAttribute(Function, MCSA_ELF_TypeFunction);
    Out->emitELFSize(Function, MCConstantExpr::create(Code.size(), Context));
  }
  // The target's own emitBytes would tell disassemblers that this is data.
  static_cast<MCObjectStreamer &>(*Out).MCObjectStreamer::emitBytes(
      toStringRef(Code));
  Out->finish();
}

static Expected<Bytes> extractCode(StringRef Object, StringRef FileName) {
  auto File = cantFail(object::ELF64LEFile::create(Object));
  Bytes Code;
  for (const auto &Section : cantFail(File.sections())) {
    StringRef Name = cantFail(File.getSectionName(Section));
    if (Name == ".rela.text")
      return createStringError(FileName +
                               ": the snippet refers to a symbol outside its "
                               "code; use MEM-DEF and MEM-MAP for data");
    if (Name == ".text")
      Code = cantFail(File.getSectionContents(Section));
  }
  return Code;
}

Expected<Bytes> exegesis::assembleText(const perf::Machine &M,
                                       MemoryBufferRef Text) {
  if (!M.triple().isOSBinFormatELF())
    return createStringError("snippet files need an ELF triple, such as " +
                             M.triple().getArchName() + "-linux-gnu");
  constexpr size_t MaxMessageBytes = 4096;
  std::string Messages;
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text), SMLoc());
  Sources.setDiagHandler(
      [](const SMDiagnostic &Diagnostic, void *Opaque) {
        auto &Messages = *static_cast<std::string *>(Opaque);
        raw_string_ostream OS(Messages);
        if (Messages.size() < MaxMessageBytes)
          Diagnostic.print(nullptr, OS, /*ShowColors=*/false);
      },
      &Messages);
  perf::MachineContext Owner(M, &Sources);
  Owner.get().setDiagnosticHandler(
      [&](const SMDiagnostic &Diagnostic, auto &&...) {
        Sources.getDiagHandler()(Diagnostic, Sources.getDiagContext());
      });

  SmallString<0> Object;
  raw_svector_ostream OS(Object);
  std::unique_ptr<MCStreamer> Out = createStreamer(M, Owner.get(), OS);
  std::unique_ptr<MCAsmParser> Parser(
      createMCAsmParser(Sources, Owner.get(), *Out, M.asmInfo()));
  std::unique_ptr<MCTargetAsmParser> TargetParser(M.target().createMCAsmParser(
      M.subtarget(), *Parser, M.instrInfo(), M.options()));
  Parser->setTargetParser(*TargetParser);
  if (Parser->Run(/*NoInitialTextSection=*/false) || Owner.get().hadError())
    return createStringError(StringRef(Messages).rtrim());
  return extractCode(Object, Text.getBufferIdentifier());
}
