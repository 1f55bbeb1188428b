//===- SnippetBuilder.h - Chooses registers and gives them values ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_SNIPPETBUILDER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_SNIPPETBUILDER_H

#include "Snippet/Snippet.h"
#include "Target/CodeWriter.h"
#include "Target/OpcodePolicy.h"
#include "Target/RegisterSet.h"

namespace llvm::exegesis {

/// A register for each operand of a form that has one so far.
using Assignment = SmallVector<MCRegister, 8>;

/// Builds one snippet from copies of one form.
class SnippetBuilder {
public:
  SnippetBuilder(const CodeWriter &Writer, const OpcodePolicy &Policy,
                 const InstForm &Form, unsigned Seed);

  /// The first free register of \p Class, in the seed's order, that is wanted.
  MCRegister take(const MCRegisterClass &Class,
                  function_ref<bool(MCRegister)> IsWanted = nullptr);
  MCRegister takeGeneral() { return take(Writer.loopRegisters()); }
  void reserve(MCRegister Reg) { Taken.insert(Reg); }

  /// Gives free registers to the operands that \p IsWanted selects and that
  /// have none. Returns false if there are too few.
  bool assign(Assignment &Registers,
              function_ref<bool(const OperandSlot &)> IsWanted = nullptr);

  /// Adds a copy whose address is \p Offset bytes into scratch memory.
  void addCopy(const Assignment &Registers, int64_t Offset = 0);
  /// Adds what makes \p To wait for \p From. Returns false if nothing can.
  bool addPartner(MCRegister From, MCRegister To);
  /// Adds what gives \p Reg its initial value again, if anything can.
  void addReset(MCRegister Reg, MCRegister Spare = MCRegister());

  /// \p Info is completed with a note on any helper instructions.
  Expected<Snippet> finish(const Twine &Info);

private:
  void initialize(MCRegister Reg,
                  std::optional<uint64_t> Pattern = std::nullopt);
  const RegisterValue *findValue(MCRegister Reg) const;

  const CodeWriter &Writer;
  const OpcodePolicy &Policy;
  const MCRegisterInfo &RegInfo;
  const InstForm &Form;
  unsigned Seed;
  RegisterSet Taken;
  Snippet Result;
};

/// A snippet of valid \p Instructions whose registers' values do not matter.
Snippet makeBareSnippet(const CodeWriter &Writer,
                        ArrayRef<MCInst> Instructions);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_SNIPPETBUILDER_H
