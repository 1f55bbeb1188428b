//===- Mechanisms.cpp - Microbenchmarks for a profile's mechanisms --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calibration/Mechanisms.h"
#include "Measure/Statistics.h"
#include "Snippet/SnippetFile.h"
#include "llvm/Machine/SchedClass.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace llvm;
using namespace llvm::exegesis;
using perf::Mechanism;

namespace {

using Figure = std::optional<double>;

class Microbenchmarks {
public:
  Microbenchmarks(const CodeWriter &Writer, BenchmarkRunner &Runner,
                  perf::Profile &Result)
      : Writer(Writer), Runner(Runner), Result(Result) {}

  void measureRenaming();
  void measureFetchWidth();
  void measureShortestLoop();
  void measureFusion();
  void measureLoads();
  void measureStores();
  void measureForwarding();
  Error takeError() { return std::move(Failure); }

private:
  /// Absent if noisy.
  Figure cycles(const Twine &Assembly, bool InLoop = false);
  /// The nearest whole number of \p Count events in a cycle, if it is near.
  Figure rate(unsigned Count, const Twine &Assembly);
  /// Whether \p Together takes one slot of renaming less than \p Apart.
  Figure savesSlot(const Twine &Together, const Twine &Apart);
  void set(Mechanism Which, Figure Value);

  const CodeWriter &Writer;
  BenchmarkRunner &Runner;
  perf::Profile &Result;
  Error Failure = Error::success();
};

} // namespace

/// Eight independent instructions that leave the flags alone, and that are
/// spread over enough kinds of unit for renaming to be the limit.
static constexpr StringLiteral Filler =
    "mov (%rdi), %eax; xorps %xmm0, %xmm0; lea (%rsi,%rdx), %ecx;"
    "mov 8(%rdi), %ebx; movaps %xmm3, %xmm1; lea (%rsi,%rdx), %ebp;"
    "movaps %xmm3, %xmm2; mov %esi, %r10d;";
static constexpr unsigned FillerSize = 8;

Figure Microbenchmarks::cycles(const Twine &Assembly, bool InLoop) {
  auto Run = [&]() -> Expected<std::vector<Benchmark>> {
    std::string Text =
        ("# LLVM-EXEGESIS-DEFREG R9 1\n" + Assembly + "\n").str();
    std::vector<std::string> Warnings;
    Expected<Snippet> Code =
        readSnippetFile(Writer, {Text, "microbenchmark"}, Warnings);
    if (!Code)
      return Code.takeError();
    Code->SuitsLoop = InLoop;
    return Runner.run(BenchmarkMode::InverseThroughput, *Code);
  };
  Expected<std::vector<Benchmark>> Records = Run();
  Failure = joinErrors(std::move(Failure), Records.takeError());
  if (!Records || Records->front().Measurements.empty())
    return std::nullopt;
  return Records->front().Measurements.front().PerSnippetValue;
}

Figure Microbenchmarks::rate(unsigned Count, const Twine &Assembly) {
  // The same code can settle at a lower speed, so the best of a few counts.
  double Rate = 0;
  for (bool InLoop : {true, false, true, false})
    if (Figure Cycles = cycles(Assembly, InLoop); Cycles > 0)
      Rate = std::max(Rate, Count / *Cycles);
  double Whole = std::round(Rate);
  return std::abs(Rate - Whole) < 0.08 * Whole ? Figure(Whole) : std::nullopt;
}

static Figure decide(bool Yes, bool No) {
  return Yes || No ? Figure(Yes) : std::nullopt;
}

Figure Microbenchmarks::savesSlot(const Twine &Together, const Twine &Apart) {
  Figure Fewer = cycles(Together, /*InLoop=*/true),
         More = cycles(Apart, /*InLoop=*/true);
  if (!Fewer || !More)
    return std::nullopt;
  // One slot of ten.
  double Ratio = *Fewer / *More;
  return decide(Ratio < 0.94, std::abs(Ratio - 1) < 0.02);
}

void Microbenchmarks::set(Mechanism Which, Figure Value) {
  if (Value)
    Result[Which] = {*Value, "measured"};
}

void Microbenchmarks::measureRenaming() {
  set(Mechanism::RenameWidth, rate(FillerSize, Filler));
  set(Mechanism::NopsPerCycle, rate(1, "nopl 0(%rax,%rax)"));
  auto IsEliminated = [&](StringRef ThereAndBack) {
    Figure Cycles = cycles(ThereAndBack);
    return decide(Cycles && *Cycles < 1.5, Cycles && *Cycles > 1.9);
  };
  set(Mechanism::EliminatesGeneralMoves,
      IsEliminated("mov %rax, %rbx; mov %rbx, %rax"));
  set(Mechanism::EliminatesVectorMoves,
      IsEliminated("movaps %xmm0, %xmm1; movaps %xmm1, %xmm0"));
  if (Figure Cycles = cycles("pop %rax; sub $8, %rsp"))
    set(Mechanism::StackSyncLatency, std::max(0.0, std::round(*Cycles - 1)));
}

/// Finds the shortest loop that takes two cycles where renaming needs less.
void Microbenchmarks::measureFetchWidth() {
  constexpr unsigned Trips = 4000;
  unsigned Width = Result.value(Mechanism::RenameWidth).value_or(0);
  for (unsigned Size = Width + 1; Size + 2 <= 2 * Width; ++Size) {
    // The decrement and the branch are one. Copies start at equal offsets in
    // their cache lines.
    Figure Cycles =
        cycles(formatv("mov ${0}, %ecx; .p2align 6; 1: .rept {1}\n xor %eax, "
                       "%eax\n .endr\n dec %ecx; jnz 1b; .p2align 6",
                       Trips, Size - 1));
    if (Cycles && std::abs(*Cycles / Trips - 2) < 0.06)
      return set(Mechanism::FetchWidth, Size - 1);
    if (!Cycles || *Cycles / Trips > 1.06 * Size / Width)
      return;
  }
}

/// An empty loop will not do: Zen 3 runs that in a cycle, but seldom one that
/// also loads. Such a loop has slow spells, so the median of a few counts.
void Microbenchmarks::measureShortestLoop() {
  constexpr unsigned Trips = 2000, Attempts = 9;
  std::vector<double> Found;
  for (unsigned Attempt = 0; Attempt < Attempts; ++Attempt)
    if (Figure Cycles = cycles(formatv(
            "xor %ecx, %ecx; mov ${0}, %esi; .p2align 6; 1: add (%rdi,%rcx,4), "
            "%eax; inc %rcx; cmp %rcx, %rsi; jne 1b; .p2align 6",
            Trips)))
      Found.push_back(*Cycles / Trips);
  if (Found.size() > Attempts / 2)
    set(Mechanism::ShortestLoopCycles, std::round(median(Found) * 8) / 8);
}

void Microbenchmarks::measureLoads() {
  Figure Simple = cycles("mov %rdi, %rsi; add (%rsi), %rdi"),
         Scaled = cycles("mov %rdi, %rsi; add (%rsi,%rax,4), %rdi");
  if (Simple && Scaled)
    set(Mechanism::ScaledIndexLatency,
        std::max(0.0, std::round(*Scaled - *Simple)));
  set(Mechanism::VectorAccessesPerCycle,
      rate(3, "movaps (%rdi), %xmm0; movaps 16(%rdi), %xmm1; movaps %xmm2, "
              "128(%rdi)"));
}

void Microbenchmarks::measureFusion() {
  // R9 is not zero, so no branch is taken.
  auto FusesWithBranch = [&](StringRef First) {
    return savesSlot(First + "; je 1f; 1: " + Filler,
                     First + "; " + Filler + " je 1f; 1:");
  };
  set(Mechanism::FusesCompareAndBranch, FusesWithBranch("cmp %rsi, %r9"));
  set(Mechanism::FusesArithmeticAndBranch, FusesWithBranch("add %rsi, %r9"));

  const Encoder &Enc = Writer.encoder();
  const MCSchedModel &Model = Enc.machine().schedModel();
  if (!Model.hasInstrSchedModel())
    return;
  MCInst Compare = Enc.make("CMP64rm", {"R9", "RDI", 1, "", 0, ""});
  if (Model.getSchedClassDesc(perf::resolveSchedClass(Enc.machine(), Compare))
          ->NumMicroOps > 1)
    set(Mechanism::FusesMemoryOperands,
        savesSlot("cmp (%rdi), %r9; " + Twine(Filler),
                  "mov (%rdi), %r11; cmp %r11, %r9; " + Twine(Filler)));
}

void Microbenchmarks::measureStores() {
  auto StoreRate = [&](ArrayRef<int> Offsets) {
    std::string Assembly;
    for (int Offset : Offsets)
      Assembly += "mov %rax, " + std::to_string(Offset) + "(%rdi);";
    return rate(Offsets.size(), Assembly);
  };
  Figure Apart = StoreRate({0, 64, 128, 192, 256, 320, 384, 448});
  Figure Adjacent = StoreRate({0, 8, 16, 24});
  Figure Halves = StoreRate({0, 32});
  set(Mechanism::StoresPerCycle, Apart);
  set(Mechanism::StoresPerCycleInLine, Adjacent);
  if (Apart && Adjacent && Halves && *Adjacent > *Apart)
    set(Mechanism::StoreMergeBytes, Halves == Adjacent ? 64 : 32);

  Figure Narrow = cycles("mov %al, (%rdi); mov %rax, 128(%rdi)");
  Figure Wide = cycles("mov %rax, (%rdi); mov %rax, 128(%rdi)");
  if (Narrow && Wide)
    set(Mechanism::NarrowStorePenalty,
        std::max(0.0, std::round(*Narrow - *Wide)));
}

static double roundLatency(double Cycles) {
  return Cycles < 0.9 ? Cycles : std::round(Cycles * 2) / 2;
}

void Microbenchmarks::measureForwarding() {
  auto Set = [&](Mechanism Which, StringRef RoundTrip) {
    if (Figure Cycles = cycles(RoundTrip))
      set(Which, roundLatency(*Cycles));
  };
  // Memory renaming leaves alone an address that is relative to the code.
  Set(Mechanism::ForwardingLatency,
      "# LLVM-EXEGESIS-SNIPPET-ADDRESS 20000000\n"
      "# LLVM-EXEGESIS-MEM-DEF data 4096 00\n"
      "# LLVM-EXEGESIS-MEM-MAP data 0x20100000\n"
      "1: mov %al, 1b+0x100000(%rip); movzbl 1b+0x100000(%rip), %eax");
  Set(Mechanism::VectorForwardingLatency,
      "movaps %xmm0, (%rdi); movaps (%rdi), %xmm0");
  Set(Mechanism::FailedForwardingLatency, "mov %eax, (%rdi); mov (%rdi), %rax");

  // Zen 3 learns to rename memory only at instructions that it sees often.
  constexpr StringLiteral Renamable = "mov %rax, 8(%rdi); mov 8(%rdi), %rax;";
  Figure Unrolled = cycles(Renamable);
  Figure Looped = cycles("mov $500, %ecx; 1: " + Renamable + Renamable +
                         "dec %ecx; jnz 1b");
  if (!Unrolled || !Looped)
    return;
  *Looped /= 1000;
  set(Mechanism::RenamedForwardingLatency,
      roundLatency(std::min(*Unrolled, *Looped)));
  set(Mechanism::RenamesOnlyInLoops, *Looped < *Unrolled - 2);
}

Error exegesis::measureMechanisms(const CodeWriter &Writer,
                                  BenchmarkRunner &Runner,
                                  perf::Profile &Result) {
  if (!Writer.encoder().machine().triple().isX86())
    return Error::success();
  Microbenchmarks Suite(Writer, Runner, Result);
  Suite.measureRenaming();
  Suite.measureFetchWidth();
  Suite.measureShortestLoop();
  Suite.measureFusion();
  Suite.measureLoads();
  Suite.measureStores();
  Suite.measureForwarding();
  return Suite.takeError();
}
