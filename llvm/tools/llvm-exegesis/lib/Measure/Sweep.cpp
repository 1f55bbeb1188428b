//===- Sweep.cpp - Measures a list of opcodes -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/Sweep.h"

using namespace llvm;
using namespace llvm::exegesis;

Error Sweep::run(ArrayRef<unsigned> Opcodes,
                 function_ref<Error(SweepBatch &)> Consume) const {
  constexpr size_t BatchSize = 256;
  for (size_t Done = 0; Done < Opcodes.size();) {
    SweepBatch Batch;
    for (; Done < Opcodes.size() && Batch.Snippets.size() < BatchSize; ++Done) {
      if (auto New =
              generateSnippets(Writer, Policy, Opcodes[Done], Mode, Generation))
        std::move(New->begin(), New->end(), std::back_inserter(Batch.Snippets));
      else
        Batch.Refusals.push_back({Opcodes[Done], toString(New.takeError())});
    }
    Batch.OpcodesDone = Done;
    if (Error E = Runner.run(Mode, Batch.Snippets).moveInto(Batch.Records))
      return E;
    if (Error E = Consume(Batch))
      return E;
  }
  return Error::success();
}
