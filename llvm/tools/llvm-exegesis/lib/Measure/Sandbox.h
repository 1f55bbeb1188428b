//===- Sandbox.h - Runs workloads where they can do no harm ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SANDBOX_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SANDBOX_H

#include "Measure/SandboxProcess.h"
#include "Snippet/Workload.h"

namespace llvm::exegesis {

/// A workload crashed, hung or could not be loaded. The sandbox stays usable.
class SnippetFailure : public ErrorInfo<SnippetFailure> {
public:
  static char ID;

  explicit SnippetFailure(const Twine &Message, const ScriptEnd &End = {})
      : Message(Message.str()), End(End) {}

  void log(raw_ostream &OS) const override { OS << Message; }
  std::error_code convertToErrorCode() const override {
    return inconvertibleErrorCode();
  }

  std::string Message;
  ScriptEnd End;
};

/// Makes an error in assembling a workload a failure of that snippet alone.
Expected<Workload> asSnippetFailure(Expected<Workload> W);

/// Moves a SnippetFailure's text to \p Message, and returns any other error.
Error takeSnippetFailure(Error E, std::string &Message);

struct SandboxOptions {
  /// The CPU to run on; by default, any of the host's fastest kind.
  std::optional<unsigned> CPU;
  std::chrono::milliseconds TimeLimit{2000};
};

/// Builds a script with begin() and the steps after it, then runs it.
class Sandbox {
public:
  /// Fails unless this host can run code for \p TT.
  static Error checkHost(const Triple &TT);
  static Expected<std::unique_ptr<Sandbox>> create(const SandboxOptions &Opts);

  /// Changes after a workload has hung.
  pid_t pid() const { return Process->pid(); }
  /// Runs the next script on another CPU, in the hope that its core is less
  /// busy.
  void moveToNextCPU();

  /// Starts a script that runs only the runtime's own routines.
  void begin();
  /// Starts a script with fresh memory for \p W.
  Error begin(const Workload &W);
  /// Returns where the time taken will be, in clock ticks.
  const int64_t &call(uint64_t Address, uint64_t Calls = 1);
  const int64_t &callRuntime(uint32_t EntryPoint, uint64_t Trips);
  /// Returns where the \p Words read from \p File will be.
  ArrayRef<uint64_t> read(int File, size_t Words);
  /// Results stay valid until the next begin().
  Error run();

private:
  explicit Sandbox(const SandboxOptions &Opts) : Opts(Opts) {}

  Error startProcess();
  runtime::Step &add(const runtime::Step &Step);
  Expected<uint64_t> store(Bytes Contents);
  Error loadCode(const Workload &W);
  Error loadData(const Workload &W);
  void trainPredictor(const Workload &W);
  Error explain(const ScriptEnd &End) const;

  SandboxOptions Opts;
  std::unique_ptr<SandboxProcess> Process;
  std::vector<unsigned> CPUs;
  size_t NextCPU = 0;
  size_t NumSteps = 0, WordsRead = 0;
  uint64_t PayloadSize = 0;
  bool MapsOnTouch = false, IsMoving = false;
  /// What a script mapped above the address limit, as munmap calls.
  std::vector<runtime::Step> CleanUp;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_SANDBOX_H
