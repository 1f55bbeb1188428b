//===- Annotations.h - What comments and data say about the code ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_ANNOTATIONS_H
#define INPUT_ANNOTATIONS_H

#include "Input/Instruments.h"
#include "Input/Markers.h"
#include "llvm/MC/MCParser/AsmLexer.h"

namespace llvm::mca {

/// Turns the comments and marker bytes of assembly into regions and
/// instruments.
class Annotations final : public AsmCommentConsumer {
public:
  Annotations(const perf::Machine &CPU, const llvm::SourceMgr &Sources,
              std::vector<Statement> &Statements,
              InstrumentTracker &Instruments, Diagnostics &Messages)
      : CPU(CPU), Sources(Sources), Statements(Statements),
        Instruments(Instruments), Messages(Messages),
        Markers(Sources, Messages) {}

  void HandleComment(SMLoc Loc, StringRef Text) override;

  /// The lexer runs ahead of the parser, so a comment takes effect only when a
  /// statement after it starts. An invalid \p Loc means the end of the input.
  void startStatement(SMLoc Loc);

  /// Numbers in a code section, which are a marker or else left out.
  void addData(SMLoc Loc, StringRef Directive, StringRef Operands);

  /// Lets the newest statement start instruments, and gives it the active ones.
  void instrument(SMLoc Loc);

  Expected<std::vector<Region>> finish();

  /// For Program::Warnings.
  std::vector<std::pair<Position, SMDiagnostic>> Warnings;

private:
  void apply(SMLoc Loc, StringRef Comment);
  bool continueByteMarker(SMLoc Loc, StringRef Operands);
  void report(SMLoc Loc, Error E);

  const perf::Machine &CPU;
  const llvm::SourceMgr &Sources;
  std::vector<Statement> &Statements;
  InstrumentTracker &Instruments;
  Diagnostics &Messages;
  RegionMarkers Markers;

  SmallVector<std::pair<SMLoc, StringRef>, 4> PendingComments;
  SMLoc LastComment;
  /// The bytes since the newest statement.
  SmallVector<uint8_t, 4> MarkerBytes;

  bool HadBadInstrument = false;
};

} // namespace llvm::mca

#endif // INPUT_ANNOTATIONS_H
