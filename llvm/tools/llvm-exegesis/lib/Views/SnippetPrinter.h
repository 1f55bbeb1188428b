//===- SnippetPrinter.h - Machine code as one line of text ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_SNIPPETPRINTER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_SNIPPETPRINTER_H

#include "llvm/MC/MCInstPrinter.h"
#include "llvm/Machine/Disassembler.h"

namespace llvm::exegesis {

/// Belongs to one thread at a time.
class SnippetPrinter {
public:
  static Expected<SnippetPrinter> create(const perf::Machine &M);

  /// The instructions of \p Code, joined by "; ". Valid until the next call.
  /// Some targets' disassemblers crash on stray bytes. With crash recovery
  /// enabled, that gives nothing, and this printer must not be used again.
  std::optional<StringRef> print(ArrayRef<uint8_t> Code);

private:
  SnippetPrinter(const perf::Machine &M,
                 std::unique_ptr<perf::Disassembler> Decoder)
      : M(M), Decoder(std::move(Decoder)), Printer(M.createPrinter(0)) {}

  void appendInstructions(ArrayRef<uint8_t> Code);

  const perf::Machine &M;
  std::unique_ptr<perf::Disassembler> Decoder;
  std::unique_ptr<MCInstPrinter> Printer;
  std::string Text;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_VIEWS_SNIPPETPRINTER_H
