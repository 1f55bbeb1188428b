//===- Refine.cpp - The refined model -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model/Draft.h"
#include <cmath>

namespace llvm::mca {

using perf::Mechanism;

/// A store further back than this has left any CPU's critical path.
static constexpr unsigned DependencyWindow = 256;

RefinedModel::RefinedModel(const perf::Machine &CPU,
                           const perf::Profile *Measured)
    : Corrections(perf::builtInProfile(CPU.cpu())), Model(CPU.schedModel()) {
  if (Measured) {
    Corrections.Opcodes = Measured->Opcodes;
    for (auto [Own, Given] : zip(Corrections.Mechanisms, Measured->Mechanisms))
      if (Given)
        Own = Given;
  }
  if (std::optional<double> Width = Corrections.value(Mechanism::RenameWidth))
    Model.IssueWidth = std::lround(*Width);

  ResourceKinds.assign(Model.ProcResourceTable,
                       Model.ProcResourceTable + Model.NumProcResourceKinds);
  auto AddResource = [&](const char *Name,
                         unsigned Units) -> std::optional<unsigned> {
    // The library has a bit for each kind of resource.
    if (ResourceKinds.size() >= 64)
      return std::nullopt;
    ResourceKinds.push_back({Name, Units, 0, -1, nullptr});
    return ResourceKinds.size() - 1;
  };
  if (long InLine = std::lround(
          Corrections.value(Mechanism::StoresPerCycleInLine).value_or(0));
      InLine > 1)
    StoreCommit = AddResource("StoreCommit", InLine);

  if (Corrections.value(Mechanism::LoadBytesPerCycle))
    WideLoad = AddResource("WideLoad", 1);
  Model.ProcResourceTable = ResourceKinds.data();
  Model.NumProcResourceKinds = ResourceKinds.size();
  Resources.emplace(Model);
}

namespace {

/// Gives the instruction being lowered the class chosen for it.
struct ChosenClass final : InstrumentManager {
  using InstrumentManager::InstrumentManager;
  unsigned getSchedClassID(const MCInstrInfo &, const MCInst &,
                           const SmallVector<Instrument *> &) const override {
    return ID;
  }
  unsigned ID = 0;
};

} // namespace

Expected<Block> refine(const Block &Plain, ArrayRef<Statement> Statements,
                       const RefinedModel &Model,
                       const LoweringOptions &Options,
                       std::vector<Correction> &Corrections) {
  const perf::Machine &CPU = Plain.CPU;
  Draft D{Plain,      Model,
          Statements, describeEffects(CPU, Statements),
          {},         std::vector<MemoryProducers>(Plain.size()),
          Corrections};
  for (const auto &Inst : Plain.Instructions)
    D.Timings.emplace_back(Plain, *Inst);
  bool HasStore = any_of(Plain.Instructions,
                         [](const auto &Inst) { return Inst->getMayStore(); });
  AddressTrace Trace =
      HasStore ? traceAddresses(CPU, Statements, D.Described, DependencyWindow)
               : AddressTrace{4};

  correctOpcodes(D);
  modelLoads(D);
  modelRenaming(D);
  modelStoreCommit(D, Trace);
  modelMemoryDependencies(D, Trace);
  modelFusion(D);
  stable_sort(Corrections, [](const Correction &A, const Correction &B) {
    return A.Instruction < B.Instruction;
  });

  Block Code = startBlock(CPU, Model.resources());
  std::vector<unsigned> ClassIDs;
  if (Error E = createSubtarget(CPU.subtarget(), Model.resources().model(),
                                D.Timings, ClassIDs)
                    .moveInto(Code.OwnSubtarget))
    return std::move(E);
  Code.Subtarget = Code.OwnSubtarget.get();
  Code.Memory = std::move(D.Memory);
  Code.FetchTicks = std::lround(findFetchCycles(D) * Block::TicksPerCycle);

  auto Manager = std::make_unique<ChosenClass>(*Code.Subtarget, CPU.instrInfo(),
                                               Options.Instruments);
  ChosenClass &Chosen = *Manager;
  Lowering Lower(Code, std::move(Manager), Options);
  for (auto [S, ID] : zip(Statements, ClassIDs)) {
    Chosen.ID = ID;
    if (Error E = Lower.append(S))
      return std::move(E);
  }
  return std::move(Code);
}

} // namespace llvm::mca
