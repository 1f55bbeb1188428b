//===- SandboxProcess.h - A confined child that follows scripts -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SANDBOXPROCESS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SANDBOXPROCESS_H

#include "Measure/SandboxRuntime.h"
#include "llvm/Support/Error.h"
#include <chrono>
#include <sys/types.h>

namespace llvm::exegesis {

/// An Error for the failed system call \p Call, from errno.
Error systemError(const Twine &Call);

/// Owns a file descriptor.
class Descriptor {
public:
  explicit Descriptor(int FD = -1) : FD(FD) {}
  Descriptor(Descriptor &&Other) : FD(std::exchange(Other.FD, -1)) {}
  Descriptor &operator=(Descriptor &&Other) {
    std::swap(FD, Other.FD);
    return *this;
  }
  ~Descriptor();

  int get() const { return FD; }

private:
  int FD;
};

/// How a script ended.
struct ScriptEnd {
  /// The step that was running.
  size_t Step = 0;
  int Signal = 0;
  /// The signal's si_code and si_addr.
  int Code = 0;
  uint64_t Address = 0;
  bool TimedOut = false;
};

/// The child shares the parent's file descriptors, so that it can read counters
/// that are opened later. It ends with the thread that created it.
class SandboxProcess {
public:
  static Expected<std::unique_ptr<SandboxProcess>> start();
  ~SandboxProcess();

  pid_t pid() const { return Child; }
  bool isAlive() const { return Child > 0; }
  /// The child needs nothing below this address.
  uint64_t addressLimit() const { return state().AddressLimit; }
  /// The address of an entry point of the runtime, in both processes.
  uint64_t addressOf(uint32_t EntryPoint) const {
    return reinterpret_cast<uintptr_t>(Shared) + EntryPoint;
  }
  runtime::State &state() const;
  /// Shared memory for the results of system calls.
  MutableArrayRef<uint64_t> buffer() const;
  /// An empty file in memory, which scripts may map.
  int payloadFile() const { return Payload.get(); }

  /// Runs state().Script. A step that outlasts \p Limit ends the child.
  Expected<ScriptEnd> run(std::chrono::milliseconds Limit);

private:
  SandboxProcess() = default;
  [[noreturn]] void becomeChild(pid_t Parent);
  bool confine();
  void stop();

  pid_t Child = 0;
  uint8_t *Shared = nullptr;
  Descriptor Request, Reply, Payload;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SANDBOXPROCESS_H
