//===- Draft.h - A block while it is being refined ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MODEL_DRAFT_H
#define MODEL_DRAFT_H

#include "Model/AddressTrace.h"
#include "Model/Refine.h"
#include "Model/Timing.h"

namespace llvm::mca {

/// The lists all have an entry per instruction.
struct Draft {
  const Block &Plain;
  const RefinedModel &Model;
  ArrayRef<Statement> Statements;
  std::vector<Effects> Described;
  std::vector<Timing> Timings;
  std::vector<MemoryProducers> Memory;
  std::vector<Correction> &Corrections;

  unsigned size() const { return Timings.size(); }
  bool isLoop() const {
    return Plain.CPU.instrInfo()
        .get(Statements.back().Inst.getOpcode())
        .isBranch();
  }
  std::optional<double> value(perf::Mechanism M) const {
    return Model.profile().value(M);
  }
  bool has(perf::Mechanism M) const { return value(M).value_or(0) >= 0.5; }
  void explain(unsigned Position, const Twine &Text) {
    Corrections.push_back({Position, Text.str()});
  }
};

// The steps of refinement, in order.
void correctOpcodes(Draft &D);
void modelLoads(Draft &D);
void modelRenaming(Draft &D);
void modelStoreCommit(Draft &D, const AddressTrace &Trace);
void modelMemoryDependencies(Draft &D, const AddressTrace &Trace);
void modelFusion(Draft &D);
/// The cycles that fetching an iteration takes; zero if that cannot matter.
double findFetchCycles(const Draft &D);

} // namespace llvm::mca

#endif // MODEL_DRAFT_H
