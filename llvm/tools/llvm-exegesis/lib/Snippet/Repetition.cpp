//===- Repetition.cpp - Repeats a snippet into a workload -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Snippet/Repetition.h"

using namespace llvm;
using namespace llvm::exegesis;

static Bytes writeSetUp(const CodeWriter &Writer, const Snippet &S) {
  Bytes Code;
  for (MCRegister Pointer : S.Pointers)
    if (Pointer != Writer.scratchRegister())
      Writer.copyPointer(Pointer, Writer.scratchRegister(), Code);
  std::vector<RegisterValue> Values;
  for (MCRegister Reg : S.Unset)
    Values.push_back({Reg, APInt(64, 0)});
  append_range(Values, S.InitialValues);
  Writer.setRegisters(Values, Code);
  return Code;
}

/// Appends to \p R, and returns the loop's branch.
static Branch writeLoop(const CodeWriter &Writer, MCRegister Counter,
                        const CodeFragment &Body, uint64_t Copies,
                        uint64_t Trips, Routine &R) {
  constexpr unsigned CacheLine = 64;
  Writer.setRegisters({{Counter, APInt(64, Trips)}}, R.Code);
  Writer.align(CacheLine, R.Code);
  size_t Top = R.Code.size();
  R.append(Body, Copies);
  return {R.Address + Writer.closeLoop(Counter, Top, R.Code), R.Address + Top};
}

static Expected<Workload> layOut(const CodeWriter &Writer, const Snippet &S,
                                 const Layout &How, uint64_t Copies,
                                 uint64_t Trips) {
  constexpr uint64_t MaxCodeBytes = 32 << 20;
  if (How.Loops && !S.LoopRegister)
    return createStringError("the snippet leaves no register free to count a "
                             "loop; use -repetition-mode=duplicate");
  if (Copies * S.Body.Code.size() > MaxCodeBytes)
    return createStringError("the repeated code would exceed 32 MiB; lower "
                             "-min-instructions or -loop-body-size, or use "
                             "-repetition-mode=loop");
  Workload W;
  W.Iterations = Copies * Trips;
  W.IterationsPerTrip = How.Loops ? Copies : 0;
  W.Memory = S.Memory;
  W.Fill = S.ScratchFill;
  W.Full.Address = S.Address;
  W.Full.Code = W.Baseline.Code = writeSetUp(Writer, S);

  // Every copy refers to what the very first one would without a loop.
  CodeFragment Body = S.Body;
  for (CodeFragment::Reference &Ref : Body.References)
    Ref.Target += S.Address + W.Full.Code.size();
  auto Repeat = [&](Routine &R, uint64_t Times) {
    if (How.Loops)
      return writeLoop(Writer, S.LoopRegister, Body, Copies, Times * Trips, R);
    R.append(Body, Times * Copies);
    return Branch();
  };
  W.BackEdge = Repeat(W.Full, How.Doubles ? 2 : 1);
  W.Baseline.Address = W.Full.nextAddress();
  if (How.Doubles)
    Repeat(W.Baseline, 1);
  return W;
}

Expected<Workload> exegesis::repeatSnippet(const CodeWriter &Writer,
                                           const Snippet &S, const Layout &How,
                                           uint64_t Iterations) {
  if (!How.Loops)
    return layOut(Writer, S, How, Iterations, 1);
  uint64_t Copies = std::max<uint64_t>(
      1, divideCeil(How.LoopBodySize, S.Instructions.size()));
  return layOut(Writer, S, How, Copies, divideCeil(Iterations, Copies));
}

Expected<Workload> exegesis::repeatInLoops(const CodeWriter &Writer,
                                           const Snippet &S, uint64_t Copies,
                                           uint64_t Trips) {
  Expected<Workload> W = layOut(Writer, S, {/*Loops=*/true}, 2 * Copies, Trips);
  if (!W)
    return W;
  writeLoop(Writer, S.LoopRegister, S.Body, Copies, Trips, W->Baseline);
  W->Iterations = Copies * Trips;
  // Too few trips to sample, or to train a predictor on.
  W->IterationsPerTrip = 0;
  return W;
}

Bytes exegesis::makeFunction(const CodeWriter &Writer, const Snippet &S,
                             const Layout &How, const Routine &Code) {
  const Encoder &Enc = Writer.encoder();
  SmallVector<MCRegister, 32> Written(ArrayRef(S.Pointers));
  append_range(Written, S.Unset);
  for (const RegisterValue &Initial : S.InitialValues)
    Written.push_back(Initial.Register);
  for (const MCInst &Inst : S.Instructions)
    append_range(Written, Enc.writtenRegisters(Inst));
  if (How.Loops)
    Written.push_back(S.LoopRegister);
  return Writer.makeFunction(Code.Code, [&](MCRegister Reg) {
    return any_of(Written, [&](MCRegister Other) {
      return Enc.machine().registers().regsOverlap(Reg, Other);
    });
  });
}

Expected<Bytes> exegesis::makeExcerpt(const CodeWriter &Writer,
                                      const Snippet &S, const Layout &How) {
  Layout Plain = {How.Loops};
  Expected<Workload> W = How.Loops ? layOut(Writer, S, Plain, 2, 2)
                                   : layOut(Writer, S, Plain, 4, 1);
  if (!W)
    return W.takeError();
  return makeFunction(Writer, S, How, W->Full);
}
