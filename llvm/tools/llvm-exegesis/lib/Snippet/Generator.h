//===- Generator.h - Snippets that expose one opcode's speed --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_GENERATOR_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_GENERATOR_H

#include "Snippet/SnippetBuilder.h"

namespace llvm::exegesis {

struct GeneratorOptions {
  unsigned MaxConfigs = 1;
  /// Changes which registers are chosen.
  unsigned Seed = 0;
};

/// The config of a load's chain through a register operand. Its default chain
/// runs from the address to the result, as LLVM's latency does.
inline constexpr StringLiteral RegisterChainConfig = "register to result";

/// At least one snippet, or the reason why \p Opcode cannot be measured.
Expected<std::vector<Snippet>>
generateSnippets(const CodeWriter &Writer, OpcodePolicy &Policy,
                 unsigned Opcode, BenchmarkMode Mode,
                 const GeneratorOptions &Options);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_SNIPPET_GENERATOR_H
