//===- Isolated.cpp - Runs a step that its input could crash --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Snippet/Isolated.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace llvm::exegesis;

enum ExitStatus { GaveValue = 0, GaveError = 2 };

static void limitResources() {
  constexpr unsigned Seconds = 3;
  constexpr uint64_t ExtraMemory = 1 << 30;
  uint64_t Pages = 0;
  if (auto Status = MemoryBuffer::getFileAsStream("/proc/self/statm"))
    to_integer((*Status)->getBuffer().split(' ').first, Pages);
  rlim_t Size = Pages * sys::Process::getPageSizeEstimate() + ExtraMemory;
  rlimit Memory = {Size, Size}, NoCoreFile = {0, 0};
  setrlimit(RLIMIT_AS, &Memory);
  setrlimit(RLIMIT_CORE, &NoCoreFile);
  for (int Signal : {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGFPE, SIGALRM})
    signal(Signal, SIG_DFL);
  alarm(Seconds);
}

[[noreturn]] static void runChild(function_ref<Expected<Bytes>()> Step,
                                  int Pipe) {
  limitResources();
  int Nothing = open("/dev/null", O_RDWR);
  for (int Stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    dup2(Nothing, Stream);
  Expected<Bytes> Result = Step();
  ExitStatus Status = Result ? GaveValue : GaveError;
  raw_fd_ostream OS(Pipe, /*shouldClose=*/false);
  if (Result)
    OS << toStringRef(*Result);
  else
    OS << toString(Result.takeError());
  OS.flush();
  _exit(Status);
}

Expected<std::optional<Bytes>>
exegesis::runIsolated(function_ref<Expected<Bytes>()> Step) {
  int Pipe[2];
  if (pipe(Pipe))
    return errorCodeToError(errnoAsErrorCode());
  scope_exit CloseReadEnd([&] { close(Pipe[0]); });
  pid_t Child = fork();
  if (Child == 0)
    runChild(Step, Pipe[1]);
  std::error_code ForkError = errnoAsErrorCode();
  close(Pipe[1]);
  if (Child < 0)
    return errorCodeToError(ForkError);

  SmallString<0> Output;
  Error ReadError = sys::fs::readNativeFileToEOF(Pipe[0], Output);
  int Status = -1;
  sys::RetryAfterSignal(-1, waitpid, Child, &Status, 0);
  if (ReadError)
    return std::move(ReadError);
  if (WIFEXITED(Status) && WEXITSTATUS(Status) == GaveError)
    return createStringError(Output.str());
  if (Status != GaveValue)
    return std::nullopt;
  return Bytes(Output.begin(), Output.end());
}
