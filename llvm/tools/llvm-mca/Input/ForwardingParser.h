//===- ForwardingParser.h - A target parser that can be intercepted -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_FORWARDINGPARSER_H
#define INPUT_FORWARDINGPARSER_H

#include "llvm/MC/MCParser/MCTargetAsmParser.h"

namespace llvm::mca {

/// Hands every request of LLVM's generic parser to the target's own parser.
/// The generic parser asks first about each statement, so a subclass sees all.
class ForwardingParser : public MCTargetAsmParser {
public:
  ForwardingParser(MCTargetAsmParser &Target, const MCInstrInfo &Info)
      : MCTargetAsmParser(Target.getTargetOptions(), Target.getSTI(), Info),
        Target(Target) {}

  void Initialize(MCAsmParser &Parser) override {
    MCTargetAsmParser::Initialize(Parser);
    Target.Initialize(Parser);
  }
  bool parsePrimaryExpr(const MCExpr *&Result, SMLoc &End) override {
    return Target.parsePrimaryExpr(Result, End);
  }
  bool parseDataExpr(const MCExpr *&Result) override {
    return Target.parseDataExpr(Result);
  }
  bool parseRegister(MCRegister &Reg, SMLoc &Start, SMLoc &End) override {
    return Target.parseRegister(Reg, Start, End);
  }
  ParseStatus tryParseRegister(MCRegister &Reg, SMLoc &Start,
                               SMLoc &End) override {
    return Target.tryParseRegister(Reg, Start, End);
  }
  bool parseInstruction(ParseInstructionInfo &Info, StringRef Name, SMLoc Loc,
                        OperandVector &Operands) override {
    return Target.parseInstruction(Info, Name, Loc, Operands);
  }
  bool parseInstruction(ParseInstructionInfo &Info, StringRef Name,
                        AsmToken Token, OperandVector &Operands) override {
    return Target.parseInstruction(Info, Name, Token, Operands);
  }
  ParseStatus parseDirective(AsmToken Name) override {
    return Target.parseDirective(Name);
  }
  bool matchAndEmitInstruction(SMLoc Loc, unsigned &Opcode,
                               OperandVector &Operands, MCStreamer &Out,
                               uint64_t &ErrorInfo, bool Inline) override {
    return Target.matchAndEmitInstruction(Loc, Opcode, Operands, Out, ErrorInfo,
                                          Inline);
  }
  void convertToMapAndConstraints(unsigned Kind,
                                  const OperandVector &Operands) override {
    Target.convertToMapAndConstraints(Kind, Operands);
  }
  bool areEqualRegs(const MCParsedAsmOperand &A,
                    const MCParsedAsmOperand &B) const override {
    return Target.areEqualRegs(A, B);
  }
  bool equalIsAsmAssignment() override { return Target.equalIsAsmAssignment(); }
  bool isLabel(AsmToken &Token) override { return Target.isLabel(Token); }
  bool tokenIsStartOfStatement(AsmToken::TokenKind Kind) override {
    return Target.tokenIsStartOfStatement(Kind);
  }
  const MCExpr *applySpecifier(const MCExpr *Expr, uint32_t Specifier,
                               MCContext &Context) override {
    return Target.applySpecifier(Expr, Specifier, Context);
  }
  void doBeforeLabelEmit(MCSymbol *Symbol, SMLoc Loc) override {
    Target.doBeforeLabelEmit(Symbol, Loc);
  }
  void onLabelParsed(MCSymbol *Symbol) override {
    Target.onLabelParsed(Symbol);
  }
  void flushPendingInstructions(MCStreamer &Out) override {
    Target.flushPendingInstructions(Out);
  }
  void onBeginOfFile() override { Target.onBeginOfFile(); }
  void onEndOfFile() override { Target.onEndOfFile(); }

private:
  MCTargetAsmParser &Target;
};

} // namespace llvm::mca

#endif // INPUT_FORWARDINGPARSER_H
