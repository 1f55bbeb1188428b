//===- Opcodes.cpp - Measured figures in place of LLVM's ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model/Draft.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

namespace llvm::mca {

/// Such as a conversion from an integer, which also merges into a vector. One
/// latency cannot stand for both ways.
static bool readsTwoKindsOfRegister(const Draft &D, unsigned Position) {
  const MCInstrDesc &Desc =
      D.Plain.CPU.instrInfo().get(D.Statements[Position].Inst.getOpcode());
  return D.Described[Position].MixesRegisterKinds && Desc.getNumOperands() > 2;
}

static std::optional<double>
measuredLatency(const Draft &D, unsigned Position,
                const perf::OpcodeTiming &Measured) {
  const Timing &T = D.Timings[Position];
  if (!D.Plain.Instructions[Position]->getMayLoad())
    return readsTwoKindsOfRegister(D, Position) ? std::nullopt
                                                : Measured.Latency;
  if (Measured.Latency && T.lateOperandCycles())
    return *Measured.Latency + T.lateOperandCycles();
  // Loads are measured from a base register alone, which can be the faster
  // case.
  return D.Described[Position].hasScaledIndex() &&
                 !D.value(perf::Mechanism::ScaledIndexLatency) &&
                 Measured.AddressLatency < T.latency()
             ? std::nullopt
             : Measured.AddressLatency;
}

static void correctLatency(Draft &D, unsigned Position,
                           std::optional<double> Cycles) {
  Timing &T = D.Timings[Position];
  if (!Cycles || std::lround(*Cycles) == T.latency())
    return;
  D.explain(Position,
            formatv("latency {0}, not {1}", std::lround(*Cycles), T.latency()));
  T.setLatency(std::lround(*Cycles));
}

static void correctThroughput(Draft &D, unsigned Position, double Cycles) {
  Timing &T = D.Timings[Position];
  const ResourceTable &Resources = D.Model.resources();
  unsigned Width = Resources.model().IssueWidth;
  auto Current = [&] {
    return std::max(T.inverseThroughput(Resources),
                    double(T.Class.NumMicroOps) / Width);
  };
  double Old = Current();
  if (Cycles < Old) {
    T.speedUpTo(Cycles, Resources);
    T.Class.NumMicroOps = std::min<long>(
        T.Class.NumMicroOps, std::max(1L, long(Cycles * Width + 0.2)));
  } else {
    T.slowDownTo(Cycles, Resources);
  }
  if (Current() != Old)
    D.explain(Position,
              formatv("inverse throughput {0:F2}, not {1:F2}", Current(), Old));
}

/// A profile has the figures of a sum of two parts, which takes one operation.
/// One of three parts keeps the model's extra micro-op.
static void correctAddressSum(Draft &D, unsigned Position,
                              double InverseThroughput) {
  Timing &T = D.Timings[Position];
  const LinearForm &Sum = D.Described[Position].Updates.front().second;
  unsigned MicroOps =
      Sum.First && Sum.Second && Sum.Offset ? T.Class.NumMicroOps : 1;
  correctThroughput(D, Position, InverseThroughput);
  if (MicroOps == 1)
    return correctLatency(D, Position, 1);
  T.Class.NumMicroOps = MicroOps;
  T.slowDownTo(InverseThroughput * MicroOps, D.Model.resources());
}

/// An instruction such as `adc` or `mul` always waits for its own last result,
/// so a run of them goes at the pace of its latency. Some models took that for
/// a busy unit; the pipeline has the dependency already.
static void removeImpliedChain(Draft &D, unsigned Position) {
  const MCInstrDesc &Desc =
      D.Plain.CPU.instrInfo().get(D.Statements[Position].Inst.getOpcode());
  const Timing &T = D.Timings[Position];
  constexpr unsigned MaxPipelinedLatency = 4;
  unsigned Latency = T.latency() - T.lateOperandCycles();
  if (Latency > MaxPipelinedLatency || T.Class.NumMicroOps > 2 ||
      D.Described[Position].UsesStackEngine ||
      none_of(Desc.implicit_defs(),
              [&](MCPhysReg Reg) { return Desc.hasImplicitUseOfPhysReg(Reg); }))
    return;
  for (const MCWriteProcResEntry &Hold : T.Holds) {
    unsigned Units = D.Model.resources()
                         .model()
                         .getProcResource(Hold.ProcResourceIdx)
                         ->NumUnits;
    if (Hold.ReleaseAtCycle > 2 &&
        (Hold.ReleaseAtCycle == Units * Latency ||
         Hold.ReleaseAtCycle + 1u == Units * Latency))
      return correctThroughput(
          D, Position,
          1.0 / std::max<int>(
                    Units - D.Plain.Instructions[Position]->getMayLoad(), 1));
  }
}

void correctOpcodes(Draft &D) {
  const auto &Opcodes = D.Model.profile().Opcodes;
  for (unsigned Position = 0; Position < D.size() && !Opcodes.empty();
       ++Position) {
    const Instruction &Inst = *D.Plain.Instructions[Position];
    removeImpliedChain(D, Position);
    auto Entry =
        Opcodes.find(D.Plain.CPU.instrInfo().getName(Inst.getOpcode()));
    // An idiom or an eliminated move is not what was measured.
    if (Entry == Opcodes.end() || Inst.isOptimizableMove() ||
        any_of(Inst.getUses(),
               [](const ReadState &R) { return R.isIndependentFromDef(); }))
      continue;
    const perf::OpcodeTiming &Measured = Entry->second;
    if (D.Described[Position].Kind == Effects::AddressSum &&
        Measured.InverseThroughput && !Measured.Latency) {
      correctAddressSum(D, Position, *Measured.InverseThroughput);
      continue;
    }
    correctLatency(D, Position, measuredLatency(D, Position, Measured));
    if (Measured.InverseThroughput)
      correctThroughput(D, Position, *Measured.InverseThroughput);
  }
}

} // namespace llvm::mca
