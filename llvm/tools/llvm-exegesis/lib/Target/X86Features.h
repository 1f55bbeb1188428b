//===- X86Features.h - Which extension an x86 opcode needs ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM does not export this, and its x86 assembler accepts everything, so it is
// worked out from the encoding and the name. Where the rules are silent,
// running the instruction tells.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_X86FEATURES_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_X86FEATURES_H

#include "Target/NameSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCSubtargetInfo.h"

namespace llvm::exegesis::x86 {

enum class Encoding { Legacy, VEX, XOP, EVEX };

Encoding classifyEncoding(ArrayRef<uint8_t> Instruction);

class FeatureChecker {
public:
  explicit FeatureChecker(const MCSubtargetInfo &Subtarget);

  /// A feature that the opcode \p Name needs and the CPU lacks, or "".
  StringRef findMissing(StringRef Name, Encoding How);

private:
  struct Rule {
    Encoding How;
    StringRef Feature;
    NameSet Names;
  };

  bool has(StringRef Feature) const;

  const MCSubtargetInfo &Subtarget;
  /// Only the rules of missing features.
  std::vector<Rule> Rules;
  /// By encoding and mnemonic.
  StringMap<StringRef> Known[4];
};

} // namespace llvm::exegesis::x86

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_X86FEATURES_H
