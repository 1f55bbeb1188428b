//===- GuardedParser.cpp - Keeps LLVM's parser on what matters ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/GuardedParser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SourceMgr.h"

namespace llvm::mca {

static constexpr uint64_t MaxExpandedBytes = 32 << 20;
/// What an expansion costs beyond its text, so that empty ones count too.
static constexpr uint64_t BytesPerExpansion = 32;
/// Likewise for a statement in one, so that short ones cannot be too many.
static constexpr uint64_t BytesPerStatement = 16;
static constexpr unsigned MaxOperators = 1000;
static constexpr unsigned MaxIncludeDepth = 64;
static constexpr uint64_t MaxDataRepeats = uint64_t(1) << 32;

/// The parser's buffers all end in a null character.
static StringRef restOfLine(const char *Start) {
  return {Start, strcspn(Start, "\n")};
}

StringRef GuardedParser::mainText() {
  const llvm::SourceMgr &Sources = getSourceManager();
  return Sources.getMemoryBuffer(Sources.getMainFileID())->getBuffer();
}

void GuardedParser::stop() {
  Stopped = true;
  getLexer().setBuffer(mainText(), mainText().end());
}

bool GuardedParser::refuse(SMLoc Loc, const Twine &Message) {
  if (!std::exchange(Refused, true) && !Stopped)
    getParser().printError(Loc, Message);
  stop();
  return true;
}

bool GuardedParser::checkExpansion(SMLoc Loc, uint64_t ComingBytes) {
  const llvm::SourceMgr &Sources = getSourceManager();
  while (BuffersCounted < Sources.getNumBuffers())
    ExpandedBytes +=
        Sources.getMemoryBuffer(++BuffersCounted)->getBufferSize() +
        BytesPerExpansion;
  return SaturatingAdd(ExpandedBytes, ComingBytes) > MaxExpandedBytes &&
         refuse(Loc,
                "repetitions, macros and includes expand past the limit of " +
                    Twine(MaxExpandedBytes >> 20) +
                    " MiB; to run a block more often, use -iterations");
}

bool GuardedParser::checkOperators(SMLoc Loc) {
  const char *Start = Loc.getPointer();
  if (!Start || (CheckedLine.begin() <= Start && Start <= CheckedLine.end()))
    return false;
  CheckedLine = restOfLine(Start);
  if (CheckedLine.size() <= MaxOperators)
    return false;
  // Each operator can add a level of recursion.
  for (StringRef Statement : split(CheckedLine, ';'))
    if (count_if(Statement, [](char C) {
          return StringRef("([{+-~!*/%&|^<>").contains(C);
        }) > MaxOperators)
      return refuse(Loc, "expression nesting exceeds the limit of " +
                             Twine(MaxOperators) + " operators and brackets");
  return false;
}

/// The bytes from \p Start up to the matching `.endr`.
static uint64_t measureBody(const char *Start) {
  const char *At = Start;
  for (unsigned Depth = 1; Depth && (At = strchr(At, '.')); ++At) {
    StringRef Word(At, 1 + strspn(At + 1, "ceinprtdCEINPRTD"));
    if (Word.equals_insensitive(".endr") && !--Depth)
      return At - Start;
    Depth += classifyDirective(Word) == DirectiveKind::Repetition &&
             isSpace(*Word.end());
  }
  return 0;
}

bool GuardedParser::checkRepetition(AsmToken Name) {
  SMLoc Loc = getTok().getLoc();
  if (Name.getString().starts_with_insensitive(".irp")) {
    // There is at most a copy per character, and a list fills it in.
    StringRef Values = restOfLine(Loc.getPointer());
    uint64_t Copies = Name.getString().size() == 4
                          ? Values.count(',') + Values.count(' ')
                          : Values.size();
    return checkExpansion(Name.getLoc(), Copies * measureBody(Values.end()));
  }
  int64_t Copies;
  if (getParser().parseAbsoluteExpression(Copies))
    return true;
  uint64_t BodyBytes = measureBody(getTok().getLoc().getPointer());
  // LLVM's handler reads the count next.
  getLexer().UnLex(
      AsmToken(AsmToken::Integer, StringRef(Loc.getPointer(), 1), Copies));
  return Copies > 0 &&
         checkExpansion(Name.getLoc(),
                        SaturatingMultiply<uint64_t>(Copies, BodyBytes + 1));
}

bool GuardedParser::checkInclude(SMLoc Loc) {
  const llvm::SourceMgr &Sources = getSourceManager();
  unsigned Depth = 0;
  for (SMLoc At = Loc; At.isValid();
       At = Sources.getParentIncludeLoc(Sources.FindBufferContainingLoc(At)))
    if (++Depth > MaxIncludeDepth)
      return refuse(Loc, "includes nest past the limit of " +
                             Twine(MaxIncludeDepth) +
                             "; does the file include itself?");

  sys::fs::file_status Status;
  if (getTok().isNot(AsmToken::String) ||
      sys::fs::status(getTok().getStringContents(), Status))
    return false;
  if (!sys::fs::is_regular_file(Status))
    return refuse(Loc, "only a regular file can be included");
  // Finding a location takes longer with every buffer, so files cost extra.
  ExpandedBytes += 4096;
  return checkExpansion(Loc, Status.getSize());
}

void GuardedParser::watchNewMacro() {
  if (NewMacro.empty())
    return;
  if (auto *Macro = getContext().lookupMacro(std::exchange(NewMacro, "")))
    const_cast<MCAsmMacro *>(Macro)->Body =
        getContext().allocateString((".ident\n" + Macro->Body).str());
}

bool GuardedParser::startStatement(SMLoc Loc) {
  watchNewMacro();
  if (Stopped) {
    stop();
    return true;
  }
  OnStatement(Loc);
  if (StringRef Text = mainText();
      Loc.getPointer() < Text.begin() || Loc.getPointer() > Text.end())
    ExpandedBytes += BytesPerStatement;
  return checkExpansion(Loc, 0);
}

StringRef GuardedParser::skipOperands() {
  const char *Start = getTok().getLoc().getPointer(), *End = Start;
  for (; getTok().isNot(AsmToken::EndOfStatement) &&
         getTok().isNot(AsmToken::Eof);
       getLexer().Lex())
    End = getTok().getEndLoc().getPointer();
  Lex();
  return {Start, size_t(End - Start)};
}

bool GuardedParser::parseInstruction(ParseInstructionInfo &Info, StringRef Name,
                                     AsmToken Token, OperandVector &Operands) {
  return startStatement(Token.getLoc()) || checkOperators(Token.getLoc()) ||
         ForwardingParser::parseInstruction(Info, Name, Token, Operands);
}

bool GuardedParser::parsePrimaryExpr(const MCExpr *&Result, SMLoc &End) {
  return Stopped || checkOperators(getTok().getLoc()) ||
         ForwardingParser::parsePrimaryExpr(Result, End);
}

bool GuardedParser::equalIsAsmAssignment() {
  checkExpansion(getTok().getLoc(), 0);
  return ForwardingParser::equalIsAsmAssignment();
}

ParseStatus GuardedParser::parseDirective(AsmToken Name) {
  if (startStatement(Name.getLoc()))
    return ParseStatus::Failure;
  if (Name.getString().equals_insensitive(".macro"))
    NewMacro = getTok().getString();
  DirectiveKind Kind = classifyDirective(Name.getString());
  if (Kind == DirectiveKind::Relevant)
    return checkOperators(Name.getLoc())
               ? ParseStatus::Failure
               : ForwardingParser::parseDirective(Name);
  if (Kind == DirectiveKind::Repetition || Kind == DirectiveKind::Include)
    return (Kind == DirectiveKind::Include ? checkInclude(Name.getLoc())
                                           : checkRepetition(Name))
               ? ParseStatus::Failure
               : ParseStatus::NoMatch;
  if (Kind == DirectiveKind::RepeatedData && getTok().is(AsmToken::Integer) &&
      getTok().getAPIntVal().ugt(MaxDataRepeats))
    return refuse(Name.getLoc(), "data size exceeds the limit of 2^32 items");
  OnSkippedDirective(Kind, Name, skipOperands());
  return ParseStatus::Success;
}

} // namespace llvm::mca
