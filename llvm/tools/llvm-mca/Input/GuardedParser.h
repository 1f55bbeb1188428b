//===- GuardedParser.h - Keeps LLVM's parser on what matters --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_GUARDEDPARSER_H
#define INPUT_GUARDEDPARSER_H

#include "Input/Directives.h"
#include "Input/ForwardingParser.h"
#include "llvm/ADT/FunctionExtras.h"

namespace llvm::mca {

/// Skips the directives that cannot affect instructions, and stops the parse
/// before an input can exhaust the stack, memory or the user's patience.
class GuardedParser final : public ForwardingParser {
public:
  using ForwardingParser::ForwardingParser;

  /// Called as each instruction or directive starts.
  unique_function<void(SMLoc)> OnStatement;
  unique_function<void(DirectiveKind, AsmToken Name, StringRef Operands)>
      OnSkippedDirective;

  /// Makes the parser believe that the input ends here.
  void stop();
  /// Reports an exceeded limit, which skipping the line would not cure.
  bool refuse(SMLoc Loc, const Twine &Message);
  bool stopped() const { return Stopped; }
  bool refused() const { return Refused; }

  /// The parser expands a macro without asking anyone, so this makes the one
  /// just defined start with a directive. Call it after each definition ends.
  void watchNewMacro();

  using ForwardingParser::parseInstruction;
  bool parseInstruction(ParseInstructionInfo &Info, StringRef Name,
                        AsmToken Token, OperandVector &Operands) override;
  ParseStatus parseDirective(AsmToken Name) override;
  bool parsePrimaryExpr(const MCExpr *&Result, SMLoc &End) override;
  bool equalIsAsmAssignment() override;

private:
  // Like the parser's own, these return true on failure.
  bool startStatement(SMLoc Loc);
  bool checkExpansion(SMLoc Loc, uint64_t ComingBytes);
  bool checkOperators(SMLoc Loc);
  bool checkRepetition(AsmToken Name);
  bool checkInclude(SMLoc Loc);
  StringRef skipOperands();
  StringRef mainText();

  bool Stopped = false;
  bool Refused = false;
  unsigned BuffersCounted = 1;
  uint64_t ExpandedBytes = 0;
  StringRef CheckedLine;
  StringRef NewMacro;
};

} // namespace llvm::mca

#endif // INPUT_GUARDEDPARSER_H
