//===- Instability.cpp - How an opcode's benchmarks disagree --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analysis/Instability.h"

using namespace llvm;
using namespace llvm::exegesis;

static bool isSameOperand(const MCOperand &A, const MCOperand &B) {
  if (A.isReg())
    return B.isReg() && A.getReg() == B.getReg();
  if (A.isImm())
    return B.isImm() && A.getImm() == B.getImm();
  if (A.isDFPImm())
    return B.isDFPImm() && A.getDFPImm() == B.getDFPImm();
  return !B.isValid();
}

static bool isSameInstruction(const MCInst &A, const MCInst &B) {
  return A.getOpcode() == B.getOpcode() && equal(A, B, isSameOperand);
}

static bool isSameValue(const RegisterValue &A, const RegisterValue &B) {
  return APInt::isSameValue(A.Value, B.Value);
}

Instability exegesis::describeInstability(const PointSet &Set,
                                          const Cluster &Unstable) {
  Instability Result;
  copy_if(Unstable.Points, std::back_inserter(Result.Points),
          [&](unsigned Index) { return Set.Points[Index].isMeasured(); });
  Result.Spreads = computeSpreads(Set, Result.Points);
  Result.WidestKey =
      max_element(Result.Spreads,
                  [](Spread A, Spread B) { return A.width() < B.width(); }) -
      Result.Spreads.begin();

  auto AnyRecord = [&](function_ref<bool(const Benchmark &)> Differs) {
    return any_of(Result.Points, [&](unsigned Index) {
      return Differs(*Set.Points[Index].Record);
    });
  };
  const Benchmark &First = *Set.Points[Result.Points.front()].Record;
  const MCInst &FirstInst = First.Instructions.front();
  Result.Opcode = FirstInst.getOpcode();
  for (unsigned Index = 0; Index != FirstInst.size(); ++Index) {
    if (AnyRecord([&](const Benchmark &Other) {
          const MCInst &Inst = Other.Instructions.front();
          return Index >= Inst.size() ||
                 !isSameOperand(Inst.getOperand(Index),
                                FirstInst.getOperand(Index));
        }))
      Result.DifferingOperands.push_back(Index);
  }
  Result.OtherInstructionsDiffer = AnyRecord([&](const Benchmark &Other) {
    return !llvm::equal(drop_begin(First.Instructions),
                        drop_begin(Other.Instructions), isSameInstruction);
  });
  // Other operands set up other registers, so only the values are telling.
  Result.InitialValuesDiffer = AnyRecord([&](const Benchmark &Other) {
    return !all_of(
        zip(First.RegisterInitialValues, Other.RegisterInitialValues),
        [](auto Pair) { return std::apply(isSameValue, Pair); });
  });
  return Result;
}
