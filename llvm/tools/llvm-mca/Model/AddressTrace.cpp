//===- AddressTrace.cpp - The addresses that a loop touches ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model/AddressTrace.h"
#include "llvm/ADT/DenseMap.h"

namespace llvm::mca {

void forEachRegister(const perf::Machine &CPU, const MCInst &Inst, bool Written,
                     function_ref<void(MCRegister)> Visit) {
  const MCInstrDesc &Desc = CPU.instrInfo().get(Inst.getOpcode());
  for (auto [Number, Operand] : enumerate(Inst)) {
    bool IsDef = Number < Desc.getNumDefs() ||
                 (Number >= Desc.getNumOperands() && Desc.variadicOpsAreDefs());
    if (Operand.isReg() && Operand.getReg() && IsDef == Written)
      Visit(Operand.getReg());
  }
  for (MCPhysReg Reg : Written ? Desc.implicit_defs() : Desc.implicit_uses())
    Visit(Reg);
}

/// Results are multiples of a page, so that unknown pointers count as aligned.
static uint64_t mix(uint64_t A, uint64_t B) {
  uint64_t X = (A ^ A >> 31) * 0x9e3779b97f4a7c15 + (B ^ B >> 29) + 1;
  X = (X ^ X >> 32) * 0xd6e8feb86659fd93;
  return (X ^ X >> 32) << 12;
}

namespace {

class Tracer {
public:
  Tracer(const perf::Machine &CPU, AddressTrace &Trace)
      : CPU(CPU), Trace(Trace) {}

  void execute(const MCInst &Inst, const Effects &Described, unsigned Position,
               unsigned Index);

private:
  static constexpr unsigned GranuleBytes = 8;
  /// For each byte, one more than the index of the last store to it.
  using Granule = std::array<unsigned, GranuleBytes>;

  uint64_t &valueOf(MCRegister Reg);
  uint64_t evaluate(const LinearForm &Form);
  uint64_t load(TracedAccess &Load);
  void store(unsigned AccessIndex, uint64_t Value);
  template <typename Fn> void forEachByte(const TracedAccess &A, Fn Visit);

  const perf::Machine &CPU;
  AddressTrace &Trace;
  /// Registers that overlap share a value.
  SmallDenseMap<unsigned, uint64_t, 32> Values;
  DenseMap<uint64_t, Granule> Memory;
  std::vector<uint64_t> StoredValues;
};

} // namespace

uint64_t &Tracer::valueOf(MCRegister Reg) {
  auto Units = CPU.registers().regunits(Reg);
  unsigned Key = Units.empty() ? 0 : unsigned(*Units.begin());
  return Values.try_emplace(Key, mix(Key, 0)).first->second;
}

uint64_t Tracer::evaluate(const LinearForm &Form) {
  auto Read = [&](MCRegister Reg) {
    return Reg && !CPU.registers().isConstant(Reg) ? valueOf(Reg) : 0;
  };
  uint64_t First = Read(Form.First);
  return First + Read(Form.Second) * Form.Scale + Form.Offset;
}

template <typename Fn>
void Tracer::forEachByte(const TracedAccess &A, Fn Visit) {
  for (uint64_t At = A.Address, Left = A.What->Bytes; Left;) {
    Granule &Bytes = Memory[At / GranuleBytes];
    do
      Visit(Bytes[At % GranuleBytes]);
    while (--Left && ++At % GranuleBytes);
  }
}

uint64_t Tracer::load(TracedAccess &Load) {
  forEachByte(Load, [&](unsigned Store) {
    if (Store && !is_contained(Load.Sources, Store - 1))
      Load.Sources.push_back(Store - 1);
  });
  if (Load.Sources.size() == 1 &&
      Trace.Accesses[Load.Sources[0]].Address == Load.Address)
    return StoredValues[Load.Sources[0]];
  uint64_t Value = mix(Load.Address, 1);
  for (unsigned Store : Load.Sources)
    Value = mix(Value, StoredValues[Store]);
  return Value;
}

void Tracer::store(unsigned AccessIndex, uint64_t Value) {
  StoredValues.resize(Trace.Accesses.size());
  StoredValues[AccessIndex] = Value;
  forEachByte(Trace.Accesses[AccessIndex],
              [&](unsigned &Store) { Store = AccessIndex + 1; });
}

void Tracer::execute(const MCInst &Inst, const Effects &Described,
                     unsigned Position, unsigned Index) {
  uint64_t Result = Position;
  forEachRegister(CPU, Inst, /*Written=*/false,
                  [&](MCRegister Reg) { Result = mix(Result, valueOf(Reg)); });

  for (const Access &A : Described.Accesses) {
    Trace.Accesses.push_back({Position, Index, &A, evaluate(A.Address), {}});
    if (A.Loads) {
      uint64_t Loaded = load(Trace.Accesses.back());
      bool IsExact =
          Described.Kind == Effects::PlainLoad || Described.MemoryStep;
      Result = IsExact ? Loaded + Described.MemoryStep.value_or(0)
                       : mix(Result, Loaded);
    }
    if (A.Stores)
      store(Trace.Accesses.size() - 1,
            Described.Kind == Effects::PlainStore && Described.Data
                ? evaluate({Described.Data})
                : Result);
  }

  SmallVector<uint64_t, 2> Updated;
  for (const auto &[Reg, Form] : Described.Updates)
    Updated.push_back(evaluate(Form));
  forEachRegister(CPU, Inst, /*Written=*/true, [&](MCRegister Reg) {
    valueOf(Reg) = Described.Kind == Effects::PlainLoad && Reg == Described.Data
                       ? Result
                       : mix(Result, Reg.id());
  });
  for (auto [Update, Value] : zip(Described.Updates, Updated))
    valueOf(Update.first) = Value;
}

AddressTrace traceAddresses(const perf::Machine &CPU,
                            ArrayRef<Statement> Statements,
                            ArrayRef<Effects> Described,
                            unsigned MinInstructions) {
  AddressTrace Trace;
  Trace.Iterations = 4 + MinInstructions / Statements.size();
  if (all_of(Described, [](const Effects &E) { return E.Accesses.empty(); }))
    return Trace;
  Tracer Run(CPU, Trace);
  for (unsigned Iteration = 0, Index = 0; Iteration < Trace.Iterations;
       ++Iteration)
    for (auto [Position, S] : enumerate(Statements))
      Run.execute(S.Inst, Described[Position], Position, Index++);
  return Trace;
}

} // namespace llvm::mca
