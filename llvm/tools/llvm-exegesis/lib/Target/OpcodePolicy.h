//===- OpcodePolicy.h - What LLVM's descriptions leave unsaid -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_OPCODEPOLICY_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_OPCODEPOLICY_H

#include "Target/Encoder.h"
#include "Target/InstForm.h"

namespace llvm::exegesis {

/// One architecture's rules for the snippet generator.
class OpcodePolicy {
public:
  struct Options {
    bool AvoidUpperSSERegisters = false;
  };

  /// \p Enc, for an architecture that has a CodeWriter, must outlive the
  /// policy.
  static std::unique_ptr<OpcodePolicy> create(const Encoder &Enc,
                                              const Options &Opts);
  virtual ~OpcodePolicy() = default;

  /// The forms of \p Opcode, the most ordinary first, or why it has none. The
  /// reason does not name the opcode, so that a sweep can count by reason.
  Expected<std::vector<InstForm>> describe(unsigned Opcode);

  /// Whether the generator may choose \p Reg.
  virtual bool isUsable(MCRegister Reg) const = 0;
  virtual RegisterFile fileOf(MCRegister Reg) const = 0;

  /// An instruction that makes \p To wait for \p From, and that any CPU with
  /// \p Form has. Between general registers, applying it twice changes nothing.
  virtual std::optional<MCInst> bridge(MCRegister From, MCRegister To,
                                       const InstForm &Form) const = 0;

  /// The plainest load of the vector register \p Reg, if it is one.
  virtual std::optional<MCInst> load(MCRegister Reg, MCRegister Base,
                                     const InstForm &Form) const = 0;

  /// Instructions that give \p Reg its \p Value without waiting for it, and may
  /// overwrite the general register \p Spare. Empty if there is no cheap way.
  virtual SmallVector<MCInst, 2> reset(MCRegister Reg, const APInt &Value,
                                       MCRegister Spare) const = 0;

protected:
  explicit OpcodePolicy(const Encoder &Enc) : Enc(Enc) {}

  /// Corrects and completes what LLVM's description says.
  virtual Expected<std::vector<InstForm>> refine(InstForm Form) = 0;

  /// \p Form with usable, distinct registers, for trying out its encoding.
  Expected<MCInst> makeExample(const InstForm &Form) const;
  Error lacksFeature(const Twine &Feature) const;
  /// A baseline such as "x86-64" says nothing of what a real CPU has.
  bool knowsFeatures() const;

  const Encoder &Enc;
};

std::unique_ptr<OpcodePolicy>
createX86Policy(const Encoder &Enc, const OpcodePolicy::Options &Opts);
std::unique_ptr<OpcodePolicy> createAArch64Policy(const Encoder &Enc);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_TARGET_OPCODEPOLICY_H
