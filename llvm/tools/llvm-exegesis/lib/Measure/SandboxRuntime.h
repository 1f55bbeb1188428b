//===- SandboxRuntime.h - The code that stays in the child process --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The child process unmaps the tool, so that a snippet can use any address and
// can damage nothing. All that remains is a small interpreter, which follows a
// script of system calls and timed routines in memory shared with the parent.
//
// Every script ends in a signal: a crash, or the trap of a Stop step or a
// failed system call. The handler notes it, wakes the parent and waits for the
// next script. On x86-64 the signal also gives that script fresh vector
// registers.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SANDBOXRUNTIME_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SANDBOXRUNTIME_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/TargetParser/Triple.h"
#include <csignal>

namespace llvm::exegesis::runtime {

struct Step {
  /// Arguments: the routine, the number of calls, its first argument and its
  /// stack pointer. The result is the time taken, in clock ticks.
  static constexpr int64_t Call = -1;
  static constexpr int64_t Stop = -2;

  /// One of the above, or a system call's number.
  int64_t Operation;
  uint64_t Arguments[6];
  int64_t Result;
};

template <typename... Ts> Step systemCall(int64_t Number, Ts... Arguments) {
  return {Number, {static_cast<uint64_t>(Arguments)...}};
}

/// The interpreter finds this at StateOffset from its own start.
struct State {
  Step *Cursor;
  uint64_t CallsLeft;
  uint64_t StartTime;
  /// Where the last script ended, and by which signal.
  Step *StoppedAt;
  siginfo_t *Signal;
  /// How many more pages may be mapped on touch, and below which address.
  uint64_t PagesLeft;
  uint64_t AddressLimit;
  uint64_t Unused;
  /// The mmap call for such a page, but for the address.
  Step MapPage;
  /// What follows a signal, running on into the next script.
  Step Reply, Wait;
  Step Script[8192];
};
inline constexpr size_t StateOffset = 0x10000;

/// Offsets into code().
struct EntryPoints {
  /// Interprets from State::Cursor on.
  uint32_t Start;
  uint32_t SignalHandler;
  /// Where routines return to.
  uint32_t Resume;
  /// Loops for the clock, whose argument is the number of trips.
  uint32_t AddChain, Nops;
};
inline constexpr unsigned AdditionsInTrip = 500, NopsInTrip = 240;

/// UnknownArch, and no code, if there is no interpreter for this host.
Triple::ArchType architecture();
ArrayRef<uint8_t> code();
const EntryPoints &entryPoints();

/// Ends a routine when followed by the eight-byte address of Resume.
ArrayRef<uint8_t> jumpToNextWord();

} // namespace llvm::exegesis::runtime

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SANDBOXRUNTIME_H
