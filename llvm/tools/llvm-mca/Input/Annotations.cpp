//===- Annotations.cpp - What comments and data say about the code --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/Annotations.h"
#include "Input/ControlFlow.h"
#include "llvm/ADT/StringExtras.h"

namespace llvm::mca {

static constexpr StringLiteral Prefix = "LLVM-MCA-";
static constexpr size_t MaxDataWarnings = 10000;

void Annotations::HandleComment(SMLoc Loc, StringRef Text) {
  Text = Text.trim();
  // After looking ahead, the lexer reads a comment again.
  if ((Text.starts_with_insensitive(Prefix) || Text.starts_with("OSACA-")) &&
      std::exchange(LastComment, Loc) != Loc)
    PendingComments.push_back({Loc, Text});
}

void Annotations::startStatement(SMLoc Loc) {
  if (PendingComments.empty())
    return;
  StringRef Line = Loc.isValid() ? StringRef(Loc.getPointer(),
                                             strcspn(Loc.getPointer(), "\n"))
                                 : "";
  auto *Trailing = find_if(PendingComments, [&](const auto &Comment) {
    return Line.begin() <= Comment.first.getPointer() &&
           Comment.first.getPointer() <= Line.end();
  });
  for (auto [CommentLoc, Text] : make_range(PendingComments.begin(), Trailing))
    apply(CommentLoc, Text);
  PendingComments.erase(PendingComments.begin(), Trailing);
}

/// Removes \p Word from the front of \p Text, if it is a whole word there.
static bool consumeWord(StringRef &Text, StringRef Word) {
  StringRef Rest = Text;
  if (!Rest.consume_front(Word) || (!Rest.empty() && isAlnum(Rest.front())))
    return false;
  Text = Rest.ltrim();
  return true;
}

void Annotations::apply(SMLoc Loc, StringRef Comment) {
  auto Warn = [&](const Twine &Text) {
    Messages.push_back(
        Sources.GetMessage(Loc, llvm::SourceMgr::DK_Warning, Text));
  };
  if (consumeWord(Comment, "LLVM-MCA-BEGIN") ||
      consumeWord(Comment, "OSACA-BEGIN"))
    Markers.begin(Comment, Statements.size(), Loc);
  else if (consumeWord(Comment, "LLVM-MCA-END") ||
           consumeWord(Comment, "OSACA-END"))
    Markers.end(Comment, Statements.size(), Loc);
  else if (Comment.starts_with("LLVM-MCA-BEGIN") ||
           Comment.starts_with("LLVM-MCA-END"))
    Warn("ignoring this comment; in a marker, a space separates BEGIN or END "
         "from the name");
  else if (Comment.consume_front(Prefix))
    report(Loc, Instruments.annotate(Comment));
  else if (Comment.starts_with_insensitive(Prefix))
    Warn("ignoring this comment; a marker is in upper case, as in " +
         Comment.take_until(isSpace).upper());
}

void Annotations::report(SMLoc Loc, Error E) {
  if (!E)
    return;
  Messages.push_back(Sources.GetMessage(Loc, llvm::SourceMgr::DK_Error,
                                        toString(std::move(E))));
  HadBadInstrument = true;
}

void Annotations::instrument(SMLoc Loc) {
  MarkerBytes.clear();
  report(Loc, Instruments.observe(Statements.back().Inst));
  Statements.back().Instruments = Instruments.active();
}

bool Annotations::continueByteMarker(SMLoc Loc, StringRef Operands) {
  ByteMarker Kind = classifyMarkerMove(CPU, Statements.back().Inst);
  if (Kind == ByteMarker::None)
    return false;
  for (StringRef Number : split(Operands, ','))
    if (Number.trim().getAsInteger(0, MarkerBytes.emplace_back()))
      return false;
  ArrayRef<uint8_t> Suffix = byteMarkerSuffix(CPU.triple());
  if (Suffix.take_front(MarkerBytes.size()) != ArrayRef(MarkerBytes))
    return false;
  if (MarkerBytes.size() == Suffix.size()) {
    if (Kind == ByteMarker::Begin)
      Markers.begin("", Statements.size(), Loc);
    else
      Markers.end("", Statements.size() - 1, Loc);
  }
  return true;
}

void Annotations::addData(SMLoc Loc, StringRef Directive, StringRef Operands) {
  if (!Statements.empty()) {
    if (Directive.equals_insensitive(".byte") &&
        continueByteMarker(Loc, Operands))
      return;
    // Jump tables and literal pools lie where execution cannot fall.
    if (!fallsThrough(CPU, Statements.back().Inst) &&
        !Directive.starts_with_insensitive(".inst"))
      return;
  }
  // One warning serves a run of data.
  if (Warnings.size() < MaxDataWarnings &&
      (Warnings.empty() || Warnings.back().first != Statements.size()))
    Warnings.push_back(
        {Statements.size(),
         Sources.GetMessage(Loc, llvm::SourceMgr::DK_Warning,
                            "this data is left out of the analysis; if it is "
                            "an instruction, write it by name")});
}

Expected<std::vector<Region>> Annotations::finish() {
  startStatement(SMLoc());
  if (Markers.hadError())
    return createStringError("the region markers do not match up");
  if (HadBadInstrument)
    return createStringError("There was an error parsing comments.");

  return Markers.finish(Statements.size());
}

} // namespace llvm::mca
