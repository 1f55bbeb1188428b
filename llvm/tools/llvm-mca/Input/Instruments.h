//===- Instruments.h - Which instruments are active -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_INSTRUMENTS_H
#define INPUT_INSTRUMENTS_H

#include "Input/Program.h"
#include "llvm/MCA/CustomBehaviour.h"
#include <deque>

namespace llvm::mca {

/// The most cycles that an annotation or an option may give an instruction.
constexpr unsigned MaxLatency = 100'000;

/// The target's own, if it has one and \p Enabled is set.
std::unique_ptr<InstrumentManager>
createInstrumentManager(const perf::Machine &CPU, bool Enabled);

/// Follows a program in order. An instrument lasts until the next of its kind.
class InstrumentTracker {
public:
  InstrumentTracker(const perf::Machine &CPU, bool Enabled)
      : CPU(CPU), Manager(createInstrumentManager(CPU, Enabled)) {}

  /// \p Annotation is what follows "LLVM-MCA-", and must outlive the tracker.
  Error annotate(StringRef Annotation);

  /// Starts the instruments that \p Inst implies, as RISC-V's vsetvli does.
  Error observe(const MCInst &Inst);

  /// Null if there are none. Stays valid and unchanged.
  const InstrumentList *active() const {
    return History.empty() ? nullptr : &History.back();
  }

private:
  void start(UniqueInstrument New);

  const perf::Machine &CPU;
  std::unique_ptr<InstrumentManager> Manager;
  std::vector<UniqueInstrument> Owned;
  std::deque<InstrumentList> History;
};

} // namespace llvm::mca

#endif // INPUT_INSTRUMENTS_H
