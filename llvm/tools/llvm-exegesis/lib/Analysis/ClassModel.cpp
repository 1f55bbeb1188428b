//===- ClassModel.cpp - What LLVM predicts for a class --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analysis/ClassModel.h"

using namespace llvm;
using namespace llvm::exegesis;

std::optional<ClassModel> exegesis::getClassModel(const perf::Machine &M,
                                                  unsigned SchedClass) {
  const MCSubtargetInfo &STI = M.subtarget();
  const MCSchedClassDesc &Class = *M.schedModel().getSchedClassDesc(SchedClass);
  if (!Class.isValid())
    return std::nullopt;

  ClassModel Model;
  for (unsigned Def = 0; Def != Class.NumWriteLatencyEntries; ++Def)
    Model.Latency = std::max<int>(
        Model.Latency, STI.getWriteLatencyEntry(&Class, Def)->Cycles);
  Model.InverseThroughput = MCSchedModel::getReciprocalThroughput(STI, Class);
  Model.MicroOps = Class.NumMicroOps;
  Model.Uses = getOwnResourceUses(STI, Class);
  Model.Pressure = computeIdealPressure(M.schedModel(), Model.Uses);
  return Model;
}

std::string exegesis::getClassName(const perf::Machine &M,
                                   unsigned SchedClass) {
  StringRef Name = M.schedModel().getSchedClassName(SchedClass);
  return Name == "<unknown>" ? std::to_string(SchedClass) : Name.str();
}

std::optional<double> Quantity::predict(const ClassModel &Model) const {
  switch (Kind) {
  case Unknown:
    return std::nullopt;
  case Latency:
    return Model.Latency;
  case InverseThroughput:
    return Model.InverseThroughput;
  case MicroOps:
    return Model.MicroOps;
  case Pressure:
    return Model.Pressure[Resource];
  }
  llvm_unreachable("covered switch");
}

/// Old files give a resource's index for its name.
static Quantity findUopsQuantity(const MCSchedModel &Model, StringRef Key) {
  if (Key.equals_insensitive(MicroOpsKey))
    return {Quantity::MicroOps};
  for (unsigned Index = 1; Index < Model.getNumProcResourceKinds(); ++Index)
    if (Key.equals_insensitive(Model.getProcResource(Index)->Name) ||
        Key == std::to_string(Index))
      return {Quantity::Pressure, Index};
  return {Quantity::Unknown};
}

std::vector<Quantity> exegesis::findQuantities(const perf::Machine &M,
                                               BenchmarkMode Mode,
                                               ArrayRef<StringRef> Keys) {
  std::vector<Quantity> Quantities;
  for (StringRef Key : Keys) {
    if (Mode == BenchmarkMode::Uops)
      Quantities.push_back(findUopsQuantity(M.schedModel(), Key));
    else if (Keys.size() > 1 && Key != getName(Mode))
      Quantities.push_back({Quantity::Unknown});
    else if (Mode == BenchmarkMode::Latency)
      Quantities.push_back({Quantity::Latency});
    else
      Quantities.push_back({Quantity::InverseThroughput});
  }
  return Quantities;
}
