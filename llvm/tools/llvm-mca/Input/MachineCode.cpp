//===- MachineCode.cpp - Programs that are bytes --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/MachineCode.h"
#include "Input/ControlFlow.h"
#include "Input/Instruments.h"
#include "llvm/Machine/Disassembler.h"

namespace llvm::mca {

const Routine *MachineCodeProgram::routineAt(Position P) const {
  auto It = partition_point(
      Routines, [&](const Routine &R) { return R.Extent.End <= P; });
  return It != Routines.end() && It->Extent.contains(P) ? &*It : nullptr;
}

static std::optional<Position> findTarget(const MachineCodeProgram &File,
                                          const perf::Machine &Dialect,
                                          const Statement &Branch) {
  auto Patch = partition_point(File.Relocations, [&](const auto &R) {
    return R.first < Branch.Extent.Begin;
  });
  if (Patch != File.Relocations.end() && Branch.Extent.contains(Patch->first))
    return Patch->second;
  Position Target;
  if (Dialect.instrAnalysis() &&
      Dialect.instrAnalysis()->evaluateBranch(
          Branch.Inst, Branch.Extent.Begin,
          Branch.Extent.End - Branch.Extent.Begin, Target))
    return Target;
  return std::nullopt;
}

Excerpt MachineCodeProgram::read(ArrayRef<Range> Parts) const {
  Position Start = Parts.front().Begin;
  auto Other =
      partition_point(InOtherDialect, [&](Range R) { return R.End <= Start; });
  const perf::Machine &Mode =
      Other != InOtherDialect.end() && Other->contains(Start) ? *OtherDialect
                                                              : *Dialect;

  struct Decoding {
    std::unique_ptr<perf::Disassembler> Decoder;
    InstrumentTracker Tracker;
  };
  auto State = std::make_shared<Decoding>(Decoding{
      cantFail(perf::Disassembler::create(Mode)), {*CPU, Instruments}});
  auto Decode = [&](Range Part, auto Use) {
    for (Position At = Part.Begin; At < Part.End;) {
      perf::DecodedInst Next =
          State->Decoder->decode(Bytes.slice(At, Part.End - At), At);
      Statement S{std::move(Next.Inst), {At, At + Next.Size}};
      S.Decoded = Next.Valid && !errorToBool(State->Tracker.observe(S.Inst));
      S.Instruments = State->Tracker.active();
      if (S.Decoded && isDirectBranch(Mode, S.Inst))
        S.Target = findTarget(*this, Mode, S);
      At = S.Extent.End;
      Use(std::move(S));
    }
  };

  // A RISC-V vector loop may rely on a vsetvli before it.
  if (const Routine *Function = routineAt(Start);
      Function && CPU->triple().isRISCV())
    Decode({Function->Extent.Begin, Start}, [](Statement) {});
  Excerpt Result;
  for (Range Part : Parts)
    Decode(Part,
           [&](Statement S) { Result.Statements.push_back(std::move(S)); });
  Result.Storage = std::move(State);
  return Result;
}

} // namespace llvm::mca
