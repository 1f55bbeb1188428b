//===- Assembly.cpp - Reading assembly text -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/Assembly.h"
#include "Input/Annotations.h"
#include "Input/ControlFlow.h"
#include "Input/GccIntel.h"
#include "Input/GuardedParser.h"
#include "Input/Labels.h"
#include "Input/TargetChoice.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCSymbol.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/FormattedStream.h"
#include <mutex>

namespace llvm::mca {

static constexpr unsigned MaxErrorsShown = 100;
static constexpr size_t MaxExcerptLength = 200;
static constexpr uint64_t MaxSymbolsInExpression = 4096;

namespace {

class AssemblyProgram final : public Program {
public:
  AssemblyProgram(MemoryBufferRef Text, std::unique_ptr<perf::Machine> Machine,
                  bool EnableInstruments)
      : Context(*Machine, &Sources), Instruments(*Machine, EnableInstruments) {
    FileName = Text.getBufferIdentifier();
    CPU = std::move(Machine);
    Sources.AddNewSourceBuffer(
        MemoryBuffer::getMemBufferCopy(Text.getBuffer(), FileName), SMLoc());
  }

  Excerpt read(ArrayRef<Range> Parts) const override {
    Excerpt Result;
    for (Range Part : Parts)
      Result.Statements.insert(Result.Statements.end(),
                               Statements.begin() + Part.Begin,
                               Statements.begin() + Part.End);
    return Result;
  }

  std::string locate(Position P) const override {
    std::lock_guard<std::mutex> Lock(LineTableMutex);
    return FileName + ":" +
           utostr(Sources.FindLineNumber(Anchors[P], Sources.getMainFileID()));
  }

  StringRef sourceText(const Statement &S) const override {
    const char *Start = S.Inst.getLoc().getPointer();
    return Start ? StringRef(Start, strcspn(Start, "\n")) : "";
  }

  StringRef text() const {
    return Sources.getMemoryBuffer(Sources.getMainFileID())->getBuffer();
  }

  llvm::SourceMgr Sources;
  perf::MachineContext Context;
  InstrumentTracker Instruments;
  std::vector<Statement> Statements;
  /// For each statement, its place in the file itself. For the expansion of a
  /// macro, that is the last place seen before it.
  std::vector<SMLoc> Anchors;

private:
  mutable std::mutex LineTableMutex;
};

/// Receives what LLVM's parser finds.
class AssemblyReader final : public MCStreamer {
public:
  AssemblyReader(AssemblyProgram &Result, const AssemblyOptions &Options,
                 Diagnostics &Messages)
      : MCStreamer(Result.Context.get()), Result(Result), CPU(*Result.CPU),
        Options(Options), Messages(Messages),
        Notes(CPU, Result.Sources, Result.Statements, Result.Instruments,
              Messages),
        Anchor(SMLoc::getFromPointer(Result.text().data())) {}

  Error read();

private:
  void emitInstruction(const MCInst &Inst, const MCSubtargetInfo &) override;
  void emitLabel(MCSymbol *Symbol, SMLoc Loc) override;
  void emitAssignment(MCSymbol *Symbol, const MCExpr *Value) override;
  void visitUsedSymbol(const MCSymbol &Symbol) override {
    UsedSymbols.push_back(&Symbol);
  }
  /// The end of an `.endm` line counts as one.
  void addBlankLine() override { Guard->watchNewMacro(); }
  bool emitSymbolAttribute(MCSymbol *, MCSymbolAttr) override { return true; }
  void emitCommonSymbol(MCSymbol *, uint64_t, Align) override {}

  void parse();
  void startStatement(SMLoc Loc);
  void skipDirective(DirectiveKind Kind, AsmToken Name, StringRef Operands);
  void recordBranch();
  void diagnose(const SMDiagnostic &Message);
  bool isInATTSyntax() const {
    return CPU.triple().isX86() && Parser->getAssemblerDialect() == 0;
  }
  void hintAtIntel(SMLoc Loc, llvm::SourceMgr::DiagKind Kind);
  void placeGivenFunctions();

  AssemblyProgram &Result;
  const perf::Machine &CPU;
  const AssemblyOptions &Options;
  Diagnostics &Messages;
  Annotations Notes;
  LabelTable Labels;
  MCAsmParser *Parser = nullptr;
  GuardedParser *Guard = nullptr;

  SMLoc StatementLoc, Anchor;
  SmallVector<const MCSymbol *, 4> UsedSymbols;
  DenseMap<const MCSymbol *, uint64_t> ExpandedSizes;
  unsigned NumErrors = 0;
  bool InCode = true;
  bool Refused = false;
  bool HintedAtIntel = false;
};

} // namespace

void AssemblyReader::startStatement(SMLoc Loc) {
  StatementLoc = Loc;
  if (StringRef Text = Result.text();
      Text.begin() <= Loc.getPointer() && Loc.getPointer() < Text.end())
    Anchor = Loc;
  Notes.startStatement(Loc);
}

void AssemblyReader::skipDirective(DirectiveKind Kind, AsmToken Name,
                                   StringRef Operands) {
  if (Kind == DirectiveKind::Section)
    InCode = startsCodeSection(Name.getString(), Operands);
  else if (Kind == DirectiveKind::Declaration)
    Labels.declare(Operands.split(',').first.trim(" \t\""));
  else if (Kind == DirectiveKind::Data && InCode)
    Notes.addData(Name.getLoc(), Name.getString(), Operands);
}

void AssemblyReader::hintAtIntel(SMLoc Loc, llvm::SourceMgr::DiagKind Kind) {
  if (!std::exchange(HintedAtIntel, true))
    Messages.push_back(
        Result.Sources.GetMessage(Loc, Kind,
                                  "this looks like Intel syntax; if so, start "
                                  "the file with .intel_syntax"));
}

void AssemblyReader::recordBranch() {
  const Statement &Branch = Result.Statements.back();
  if (!UsedSymbols.empty())
    return Labels.addBranch(Branch.Extent.Begin, *UsedSymbols.back());
  // To stock's lexer, and so to ours, the local label `1b` is a binary number.
  const char *Start = StatementLoc.getPointer();
  StringRef Operand = StringRef(Start, strcspn(Start, "\n;#/@")).rtrim();
  Operand = Operand.substr(Operand.find_last_of(" \t,") + 1);
  if (unsigned Label;
      Operand.consume_back("b") && !Operand.getAsInteger(10, Label))
    Labels.addBranch(
        Branch.Extent.Begin,
        *getContext().getDirectionalLocalSymbol(Label, /*Before=*/true));
}

void AssemblyReader::emitInstruction(const MCInst &Inst,
                                     const MCSubtargetInfo &) {
  Position Here = Result.Statements.size();
  Result.Statements.push_back({Inst, {Here, Here + 1}});
  Result.Anchors.push_back(Anchor);
  Notes.instrument(StatementLoc);
  InCode = true;

  UsedSymbols.clear();
  for (const MCOperand &Operand : Inst)
    if (Operand.isExpr())
      visitUsedExpr(*Operand.getExpr());
  if (isDirectBranch(CPU, Inst))
    recordBranch();
  else if (any_of(UsedSymbols,
                  [](const MCSymbol *S) {
                    return isX86RegisterName(S->getName());
                  }) &&
           isInATTSyntax())
    hintAtIntel(StatementLoc, llvm::SourceMgr::DK_Warning);
}

void AssemblyReader::emitLabel(MCSymbol *Symbol, SMLoc Loc) {
  MCStreamer::emitLabel(Symbol, Loc);
  if (InCode)
    Labels.define(*Symbol, Result.Statements.size());
}

void AssemblyReader::emitAssignment(MCSymbol *Symbol, const MCExpr *Value) {
  // LLVM evaluates a symbol by recursing into all that defines it.
  UsedSymbols.clear();
  visitUsedExpr(*Value);
  uint64_t Size = 1;
  for (const MCSymbol *Used : UsedSymbols)
    Size += ExpandedSizes.lookup_or(Used, 1);
  if (Size > MaxSymbolsInExpression) {
    Guard->refuse(Parser->getTok().getLoc(),
                  "this definition expands past the limit of " +
                      Twine(MaxSymbolsInExpression) + " symbols");
    return;
  }
  ExpandedSizes[Symbol] = Size;
  MCStreamer::emitAssignment(Symbol, Value);
}

static SMDiagnostic shorten(const SMDiagnostic &Message) {
  if (Message.getLineContents().size() <= MaxExcerptLength)
    return Message;
  return SMDiagnostic(
      (Message.getFilename() + ":" + Twine(Message.getLineNo())).str(),
      Message.getKind(), Message.getMessage());
}

void AssemblyReader::diagnose(const SMDiagnostic &Message) {
  // Cutting the input short causes errors of its own.
  if (Guard && Guard->stopped())
    return;
  bool IsError = Message.getKind() == llvm::SourceMgr::DK_Error;
  NumErrors += IsError;
  if (NumErrors <= MaxErrorsShown && Messages.size() <= 10 * MaxErrorsShown)
    Messages.push_back(shorten(Message));
  if (!IsError)
    return;
  StringRef Line =
      Message.getLineContents().trim().take_front(MaxExcerptLength);
  if (isInATTSyntax() && looksLikeIntel(Line))
    hintAtIntel(Message.getLoc(), llvm::SourceMgr::DK_Note);

  if (Options.OnError == AssemblyOptions::SkipLine) {
    std::string Location =
        (Message.getFilename() + ":" + Twine(Message.getLineNo())).str();
    if (Result.Skipped.empty() ||
        Result.Skipped.back().second.Location != Location)
      Result.Skipped.push_back(
          {Result.Statements.size(),
           {Location, Line.str(), Message.getMessage().str()}});
    // An error inside a macro, such as its recursion, can repeat without end.
    if (NumErrors > Result.text().size() + MaxErrorsShown)
      Refused = true;
  }
  if (Refused || Options.OnError == AssemblyOptions::Stop ||
      (Options.OnError == AssemblyOptions::Report &&
       NumErrors >= MaxErrorsShown))
    if (Guard)
      Guard->stop();
}

void AssemblyReader::parse() {
  Result.Sources.setDiagHandler(
      [](const SMDiagnostic &Message, void *Self) {
        static_cast<AssemblyReader *>(Self)->diagnose(Message);
      },
      this);
  getContext().setDiagnosticHandler(
      [this](const SMDiagnostic &Message, auto &&...) { diagnose(Message); });

  // Some directives need a target streamer, which the streamer comes to own.
  std::unique_ptr<MCInstPrinter> Printer = CPU.createPrinter(0);
  raw_null_ostream Null;
  formatted_raw_ostream Discarded(Null);
  CPU.target().createAsmTargetStreamer(*this, Discarded, Printer.get());

  std::unique_ptr<MCAsmParser> Generic(
      createMCAsmParser(Result.Sources, getContext(), *this, CPU.asmInfo()));
  Parser = Generic.get();
  Generic->getLexer().setCommentConsumer(&Notes);
  Generic->getLexer().setLexMasmIntegers(true);
  if (Options.Syntax)
    Generic->setAssemblerDialect(*Options.Syntax);
  std::unique_ptr<MCTargetAsmParser> Target(CPU.target().createMCAsmParser(
      (Options.Dialect ? *Options.Dialect : CPU).subtarget(), *Generic,
      CPU.instrInfo(), CPU.options()));
  GuardedParser Guarded(*Target, CPU.instrInfo());
  Guard = &Guarded;
  Guarded.OnStatement = [this](SMLoc Loc) { startStatement(Loc); };
  Guarded.OnSkippedDirective = [this](DirectiveKind Kind, AsmToken Name,
                                      StringRef Operands) {
    skipDirective(Kind, Name, Operands);
  };
  Generic->setTargetParser(Guarded);

  // Without finalizing, a pasted fragment may use labels that it lacks.
  Generic->Run(/*NoInitialTextSection=*/false, /*NoFinalize=*/true);
  Refused |= Guarded.refused();
  Result.Syntax = Generic->getAssemblerDialect();
  Result.ExtraFeatures = listExtraFeatures(CPU.subtarget(), Target->getSTI());

  Generic.reset();
  Result.Sources.setDiagHandler(nullptr);
  getContext().setDiagnosticHandler([](auto &&...) {});
}

void AssemblyReader::placeGivenFunctions() {
  Result.Routines.clear();
  for (const auto &[Offset, Name] : Options.Functions) {
    const char *Start = Result.text().data() + Offset;
    Position Begin =
        partition_point(Result.Anchors,
                        [&](SMLoc Loc) { return Loc.getPointer() < Start; }) -
        Result.Anchors.begin();
    // A heading with no code under it is not another name for the next.
    if (!Result.Routines.empty() &&
        Result.Routines.back().Extent.Begin == Begin)
      Result.Routines.back().Names.clear();
    startRoutine(Result.Routines, Result.Names.save(Name), Begin,
                 Result.Statements.size());
  }
}

Error AssemblyReader::read() {
  parse();
  if (Refused)
    return createStringError(Result.FileName + ": the input exceeds a limit");
  if (NumErrors && Options.OnError != AssemblyOptions::SkipLine)
    return createStringError("Assembly input parsing had errors, use "
                             "-skip-unsupported-instructions=parse-failure to "
                             "drop failing lines from the input.");
  if (Error E = Notes.finish().moveInto(Result.Regions))
    return E;
  Result.Warnings = std::move(Notes.Warnings);
  Result.Routines = Labels.resolve(Result.Statements);
  if (!Options.Functions.empty())
    placeGivenFunctions();
  return Error::success();
}

Expected<std::unique_ptr<Program>>
readAssembly(MemoryBufferRef Text, std::unique_ptr<perf::Machine> CPU,
             const AssemblyOptions &Options, Diagnostics &Messages) {
  if (!CPU->target().hasMCAsmParser())
    return createStringError("This target does not support assembly parsing.");
  auto Result = std::make_unique<AssemblyProgram>(Text, std::move(CPU),
                                                  Options.Instruments);
  if (Error E = AssemblyReader(*Result, Options, Messages).read())
    return std::move(E);
  return std::move(Result);
}

} // namespace llvm::mca
