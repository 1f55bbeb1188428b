//===- Elements.cpp - How much work one iteration does --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model/Elements.h"
#include "Model/AddressTrace.h"
#include <cmath>

namespace llvm::mca {

/// Addresses this close lie in one array; unrelated ones are far further apart.
static constexpr uint64_t ArraySpan = uint64_t(1) << 24;
/// How many instructions away the type of a vector is looked for.
static constexpr unsigned MaxLaneDistance = 256;

static uint64_t distance(uint64_t A, uint64_t B) {
  return std::min(A - B, B - A);
}

namespace {

/// The accesses that walk one array.
struct Stream {
  uint64_t Start;
  uint64_t Stride;
  unsigned ElementBytes = 0;
  /// The scale of an index register, a last hint at the element size.
  unsigned IndexScale = 0;
  /// Half-open ranges of offsets.
  SmallVector<std::pair<uint64_t, uint64_t>, 8> Touched;

  void add(uint64_t Address, unsigned Bytes);
  uint64_t countBytes();
};

} // namespace

void Stream::add(uint64_t Address, unsigned Bytes) {
  // Modulo the stride, a stencil's neighbours are all the same element.
  uint64_t Offset = (Address - Start + ArraySpan * Stride) % Stride;
  Touched.push_back({Offset, std::min(Offset + Bytes, Stride)});
  if (Offset + Bytes > Stride)
    Touched.push_back({0, std::min(Offset + Bytes - Stride, Stride)});
}

uint64_t Stream::countBytes() {
  sort(Touched);
  uint64_t Count = 0, Covered = 0;
  for (auto [Begin, End] : Touched)
    if (End > Covered) {
      Count += End - std::max(Begin, Covered);
      Covered = End;
    }
  return Count;
}

/// Follows a loaded vector forward, or a stored one back, to an instruction
/// that treats it as elements of some size.
static unsigned findLaneBytes(const perf::Machine &CPU,
                              ArrayRef<Statement> Loop,
                              ArrayRef<Effects> Described,
                              const TracedAccess &A) {
  bool Forward = A.What->Loads;
  SmallVector<MCRegister, 8> Carriers;
  for (size_t Step = 0; Step < std::min<size_t>(Loop.size(), MaxLaneDistance);
       ++Step) {
    size_t Position =
        (A.Position + (Forward ? Step : Loop.size() - Step)) % Loop.size();
    const MCInst &Inst = Loop[Position].Inst;
    bool Involved = Step == 0;
    forEachRegister(CPU, Inst, /*Written=*/!Forward, [&](MCRegister Reg) {
      Involved |= any_of(Carriers, [&](MCRegister Carrier) {
        return CPU.registers().regsOverlap(Reg, Carrier);
      });
    });
    if (Involved && Described[Position].LaneBytes &&
        (Forward || Step == 0 || Described[Position].Accesses.empty()))
      return Described[Position].LaneBytes;
    if (Involved)
      forEachRegister(CPU, Inst, /*Written=*/Forward, [&](MCRegister Reg) {
        if (Reg != A.What->Address.First && Reg != A.What->Address.Second &&
            !is_contained(Carriers, Reg))
          Carriers.push_back(Reg);
      });
  }
  return 0;
}

static bool hasSteadyStride(const AddressTrace &Trace, size_t Number) {
  auto At = [&](unsigned Back) { return Trace.fromEnd(Back)[Number].Address; };
  return At(0) != At(1) && At(0) - At(1) == At(1) - At(2);
}

/// How far an iteration moves \p Counter; zero unless it only adds constants.
static uint64_t findStep(const perf::Machine &CPU, ArrayRef<Statement> Loop,
                         ArrayRef<Effects> Described, MCRegister Counter) {
  auto IsCounter = [&](MCRegister Reg) {
    return CPU.registers().regsOverlap(Reg, Counter);
  };
  uint64_t Sum = 0;
  unsigned Writes = 0, Additions = 0;
  for (auto [S, E] : zip(Loop, Described)) {
    forEachRegister(CPU, S.Inst, /*Written=*/true,
                    [&](MCRegister Reg) { Writes += IsCounter(Reg); });
    for (const auto &[Reg, Form] : E.Updates)
      if (IsCounter(Reg) && Form.First == Reg && !Form.Second) {
        Sum += Form.Offset;
        ++Additions;
      }
  }
  return Writes == Additions ? distance(Sum, 0) : 0;
}

/// The step of the counter that the loop's last test reads; zero if none.
static uint64_t findCounterStep(const perf::Machine &CPU,
                                ArrayRef<Statement> Loop,
                                ArrayRef<Effects> Described) {
  if (Described.back().Kind != Effects::ConditionalBranch)
    return 0;
  auto Test = find_if(reverse(Described), [](const Effects &E) {
    return E.Kind == Effects::Compare || E.Kind == Effects::Arithmetic;
  });
  // Without flags, the branch is the test.
  size_t Position =
      Test == Described.rend() ? Loop.size() - 1 : &*Test - Described.data();
  uint64_t Step = 0;
  forEachRegister(CPU, Loop[Position].Inst, /*Written=*/false,
                  [&](MCRegister Tested) {
                    if (uint64_t Own = findStep(CPU, Loop, Described, Tested))
                      Step = Own;
                  });
  return Step;
}

/// A counter may step by more than one for other reasons, so the body must also
/// repeat an instruction that often.
static Progress inferFromCounter(const perf::Machine &CPU,
                                 ArrayRef<Statement> Loop,
                                 ArrayRef<Effects> Described) {
  uint64_t Step = findCounterStep(CPU, Loop, Described), MostCopies = 0;
  DenseMap<unsigned, uint64_t> Copies;
  for (const Statement &S : Loop)
    MostCopies = std::max(MostCopies, ++Copies[S.Inst.getOpcode()]);
  Progress Result;
  Result.CountsByOne = Step == 1;
  if (Step > 1 && MostCopies >= Step)
    Result.Elements = Step;
  return Result;
}

unsigned findScalarBytes(const perf::Machine &CPU, ArrayRef<Statement> Code) {
  SmallVector<unsigned, 16> Sizes;
  for (const Effects &E : describeEffects(CPU, Code))
    for (const Access &A : E.Accesses)
      if (A.Loads && !A.IsPacked && !E.NamesStackPointer &&
          !E.UsesStackEngine && (A.Address.First || A.Address.Second))
        Sizes.push_back(A.Bytes / A.Registers);
  return !Sizes.empty() && all_equal(Sizes) ? Sizes.front() : 0;
}

Progress inferProgress(const perf::Machine &CPU, ArrayRef<Statement> Loop) {
  std::vector<Effects> Described = describeEffects(CPU, Loop);
  AddressTrace Trace = traceAddresses(CPU, Loop, Described, 0);

  constexpr size_t MaxStreams = 64;
  SmallVector<Stream, 4> Loaded, Stored;
  for (auto [Number, A] : enumerate(Trace.fromEnd(0))) {
    uint64_t Stride = distance(A.Address, Trace.fromEnd(1)[Number].Address);
    if (!hasSteadyStride(Trace, Number) || Stride > ArraySpan ||
        Described[A.Position].UsesStackEngine)
      continue;
    if (!A.What->Bytes)
      return {};
    auto &Streams = A.What->Loads ? Loaded : Stored;
    uint64_t Address = A.Address;
    Stream *Array = find_if(Streams, [&](const Stream &S) {
      return S.Stride == Stride && distance(S.Start, Address) < ArraySpan;
    });
    if (Array == Streams.end() && Streams.size() == MaxStreams)
      continue;
    if (Array == Streams.end())
      Array = &Streams.emplace_back(Stream{Address, Stride});
    Array->add(Address, A.What->Bytes);

    unsigned Bytes =
        A.What->IsPacked
            ? std::min(findLaneBytes(CPU, Loop, Described, A), A.What->Bytes)
            : 0;
    if (unsigned Whole = A.What->Bytes / A.What->Registers;
        !Bytes && (!A.What->IsPacked || Whole <= 8))
      Bytes = Whole;
    if (Bytes && (!Array->ElementBytes || Bytes < Array->ElementBytes))
      Array->ElementBytes = Bytes;
    if (A.What->Address.Second && A.What->Address.Scale > 1)
      Array->IndexScale = A.What->Address.Scale;
  }

  if (Loaded.empty() && Stored.empty())
    return inferFromCounter(CPU, Loop, Described);

  Progress Result;
  Result.Bytes = UINT64_MAX;
  for (Stream &S : Loaded.empty() ? Stored : Loaded)
    Result.Bytes = std::min(Result.Bytes, S.countBytes());
  // A store's type is less sure than a load's: it may follow a conversion.
  for (auto *Streams : {&Loaded, &Stored}) {
    for (Stream &S : *Streams)
      if (unsigned Bytes = S.ElementBytes ? S.ElementBytes : S.IndexScale)
        Result.Elements =
            std::min(Result.Elements.value_or(HUGE_VAL),
                     std::max(1.0, double(S.countBytes()) / Bytes));
    if (Result.Elements)
      break;
  }
  return Result;
}

} // namespace llvm::mca
