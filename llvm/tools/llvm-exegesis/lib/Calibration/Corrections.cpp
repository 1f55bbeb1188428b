//===- Corrections.cpp - From records to a profile's opcodes --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calibration/Corrections.h"
#include "Measure/Statistics.h"
#include "Snippet/Generator.h"
#include "llvm/Machine/SchedClass.h"
#include <cmath>

using namespace llvm;
using namespace llvm::exegesis;

namespace {

/// All that was measured of one opcode.
struct Evidence {
  const MCInst *Example = nullptr;
  std::vector<double> Latency, AddressLatency, Throughput;
  /// The cycles of a whole throughput snippet.
  double ThroughputSnippet = 0;
};

} // namespace

static bool isOnlyItself(const Benchmark &Record) {
  return all_of(Record.Instructions, [&](const MCInst &Inst) {
    return Inst.getOpcode() == Record.Instructions.front().getOpcode();
  });
}

static void addEvidence(const MCInstrDesc &Desc, const Benchmark &Record,
                        Evidence &Found) {
  const Measurement &Measured = Record.Measurements.front();
  double Value = Measured.PerInstructionValue;
  StringRef Info = Record.Info;
  if (Record.Mode == BenchmarkMode::InverseThroughput) {
    // Helpers matter little next to a slow instruction.
    if (Record.Config.empty() &&
        (isOnlyItself(Record) || (Info.contains(HelpersNote) && Value >= 3))) {
      Found.Throughput.push_back(Value);
      Found.ThroughputSnippet = Measured.PerSnippetValue;
    }
    return;
  }
  // Stock's value for a chain of two is their average. A chain through memory
  // times store forwarding.
  if (Desc.mayStore() ||
      (Record.Instructions.size() > 1 && !Info.contains(PartnersNote)))
    return;
  if (Record.Config == RegisterChainConfig)
    Found.Latency.push_back(Value);
  else if (Record.Config.empty())
    (Info.contains(AddressChainNote) ? Found.AddressLatency : Found.Latency)
        .push_back(Value);
}

static std::optional<double> ifStable(ArrayRef<double> Values) {
  if (Values.empty() || *max_element(Values) > 1.05 * *min_element(Values))
    return std::nullopt;
  return median(Values);
}

/// A short latency between two whole numbers depends on more than the opcode.
static std::optional<double> correctLatency(ArrayRef<double> Values,
                                            int Model) {
  std::optional<double> Value = ifStable(Values);
  if (!Value)
    return std::nullopt;
  double Whole = std::round(*Value);
  if (Whole < 1 || Whole == Model || std::abs(*Value - Model) < 0.75 ||
      (Whole < 6 && std::abs(*Value - Whole) > 0.15))
    return std::nullopt;
  return Whole;
}

/// By how many cycles a register input may come after a load's address.
static int getLateOperandCycles(const MCSubtargetInfo &STI,
                                const MCSchedClassDesc &Class) {
  int Cycles = 0;
  for (const MCReadAdvanceEntry &Entry : STI.getReadAdvanceEntries(Class))
    Cycles = std::max(Cycles, Entry.Cycles);
  return Cycles;
}

/// Whether a throughput is that of one of the profile's mechanisms, or of a
/// chain.
static bool isArtefact(const perf::Machine &M, const Evidence &Found,
                       double Throughput) {
  const MCInstrDesc &Desc = M.instrInfo().get(Found.Example->getOpcode());
  std::optional<double> Latency = ifStable(Found.Latency);
  bool IsEliminated = Latency && *Latency < 0.7;
  bool IsNop = M.instrInfo().getName(Desc.getOpcode()).starts_with("NOOP");
  bool IsPlainStore = Desc.mayStore() && Throughput < 1.1;
  bool HasUnnamedChain = any_of(Desc.implicit_uses(), [&](MCRegister Reg) {
    return Desc.hasImplicitDefOfPhysReg(Reg, &M.registers());
  });
  bool HasTiedChain = any_of(seq(Desc.getNumOperands()), [&](unsigned Operand) {
    return Desc.getOperandConstraint(Operand, MCOI::TIED_TO) >= 0;
  });
  bool IsChainBound =
      Latency
          ? (HasTiedChain || HasUnnamedChain) &&
                std::abs(Found.ThroughputSnippet - *Latency) < 0.05 * *Latency
          : HasUnnamedChain && Throughput < 3;
  return IsEliminated || IsNop || IsPlainStore || IsChainBound;
}

static perf::OpcodeTiming correct(const perf::Machine &M,
                                  const Evidence &Found) {
  const MCSchedModel &Model = M.schedModel();
  const MCSchedClassDesc &Class =
      *Model.getSchedClassDesc(perf::resolveSchedClass(M, *Found.Example));
  perf::OpcodeTiming Timing;
  if (!Class.isValid())
    return Timing;
  int Latency = MCSchedModel::computeInstrLatency(M.subtarget(), Class);
  int Late = getLateOperandCycles(M.subtarget(), Class);
  // A load's register chain is comparable only if the model says when it
  // starts.
  if (!M.instrInfo().get(Found.Example->getOpcode()).mayLoad())
    Timing.Latency = correctLatency(Found.Latency, Latency);
  else if (Late && !Found.Latency.empty())
    Timing.Latency = correctLatency(Found.Latency, Latency - Late);
  else
    Timing.AddressLatency = correctLatency(Found.AddressLatency, Latency);

  double Predicted =
      std::max(MCSchedModel::getReciprocalThroughput(M.subtarget(), Class),
               static_cast<double>(Class.NumMicroOps) / Model.IssueWidth);
  if (std::optional<double> Throughput = ifStable(Found.Throughput);
      Throughput && *Throughput > 0 &&
      std::abs(*Throughput - Predicted) > 0.12 * Predicted &&
      !isArtefact(M, Found, *Throughput)) {
    // Ports come in twos, threes and fours.
    double Twelfths = std::round(*Throughput * 12) / 12;
    Timing.InverseThroughput =
        *Throughput < 2.1 &&
                std::abs(Twelfths - *Throughput) < 0.025 * *Throughput
            ? Twelfths
            : *Throughput;
  }
  return Timing;
}

perf::Profile exegesis::distilProfile(const perf::Machine &M,
                                      ArrayRef<const Benchmark *> Records) {
  std::map<unsigned, Evidence> ByOpcode;
  for (const Benchmark *Record : Records) {
    if (Record->Mode == BenchmarkMode::Uops || !Record->Error.empty() ||
        Record->Measurements.size() != 1)
      continue;
    const MCInst &Inst = Record->Instructions.front();
    Evidence &Found = ByOpcode[Inst.getOpcode()];
    if (!Found.Example)
      Found.Example = &Inst;
    addEvidence(M.instrInfo().get(Inst.getOpcode()), *Record, Found);
  }

  perf::Profile Result;
  Result.Triple = M.triple().str();
  Result.CPU = M.cpu();
  if (!M.schedModel().hasInstrSchedModel())
    return Result;
  for (const auto &[Opcode, Found] : ByOpcode)
    if (perf::OpcodeTiming Timing = correct(M, Found);
        Timing.Latency || Timing.AddressLatency || Timing.InverseThroughput)
      Result.Opcodes[M.instrInfo().getName(Opcode).str()] = Timing;
  return Result;
}
