//===- Instruments.cpp - Which instruments are active ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/Instruments.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include <mutex>

namespace llvm::mca {

std::unique_ptr<InstrumentManager>
createInstrumentManager(const perf::Machine &CPU, bool Enabled) {
  static std::once_flag Once;
  std::call_once(Once, InitializeAllTargetMCAs);
  if (Enabled)
    if (InstrumentManager *Own = CPU.target().createInstrumentManager(
            CPU.subtarget(), CPU.instrInfo()))
      return std::unique_ptr<InstrumentManager>(Own);
  return std::make_unique<InstrumentManager>(CPU.subtarget(), CPU.instrInfo(),
                                             Enabled);
}

void InstrumentTracker::start(UniqueInstrument New) {
  InstrumentList Next = active() ? *active() : InstrumentList();
  erase_if(Next, [&](const Instrument *Old) {
    return Old->getDesc() == New->getDesc();
  });
  Next.push_back(Owned.emplace_back(std::move(New)).get());
  History.push_back(std::move(Next));
}

Error InstrumentTracker::annotate(StringRef Annotation) {
  if (Manager->shouldIgnoreInstruments())
    return Error::success();
  StringRef Kind = Annotation.take_until(isSpace);
  StringRef Data = Annotation.drop_front(Kind.size()).trim();
  if (Kind.empty())
    return createStringError(
        "No instrumentation kind was provided in LLVM-MCA comment");
  if (!Manager->supportsInstrumentType(Kind))
    return createStringError(
        "Unknown instrumentation type in LLVM-MCA comment: " + Kind);
  if (unsigned Cycles; Kind == LatencyInstrument::DESC_NAME &&
                       (Data.getAsInteger(10, Cycles) || Cycles > MaxLatency))
    return createStringError(
        "LLVM-MCA-LATENCY needs a number of cycles from 0 to " +
        Twine(MaxLatency));

  UniqueInstrument New = Manager->createInstrument(Kind, Data);
  if (!New)
    return createStringError(
        "Failed to create " + Kind + " instrument with " +
        (Data.empty() ? "no data" : "data: " + Data.str()));
  start(std::move(New));
  return Error::success();
}

/// The RISC-V instrument manager crashes on the encodings that the ISA
/// reserves.
static Error checkVectorType(const perf::Machine &CPU, const MCInst &Inst) {
  if (!CPU.triple().isRISCV() ||
      !is_contained({"VSETVLI", "VSETIVLI"},
                    CPU.instrInfo().getName(Inst.getOpcode())))
    return Error::success();
  int64_t Type = Inst.getOperand(2).getImm();
  bool ReservedMultiplier = (Type & 7) == 4, ReservedWidth = Type & 0x20;
  if (!ReservedMultiplier && !ReservedWidth)
    return Error::success();
  return createStringError(
      "vtype " + Twine(Type) + " has a reserved " +
      (ReservedWidth ? "SEW" : "LMUL") +
      "; write one such as 'e32, m1, ta, ma', or use -disable-im");
}

Error InstrumentTracker::observe(const MCInst &Inst) {
  if (Manager->shouldIgnoreInstruments())
    return Error::success();
  if (Error E = checkVectorType(CPU, Inst))
    return E;
  for (UniqueInstrument &New : Manager->createInstruments(Inst))
    start(std::move(New));
  return Error::success();
}

} // namespace llvm::mca
