//===- SandboxProcess.cpp - A confined child that follows scripts ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/SandboxProcess.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Memory.h"
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace llvm::exegesis;

namespace {

/// The memory that both processes see, at the same address.
struct SharedMemory {
  uint8_t Runtime[runtime::StateOffset];
  runtime::State State;
  uint64_t Buffer[16384];
  uint64_t EventCounts[2];
  /// The errno with which the child failed to confine itself.
  int SetUpError;
  alignas(64) uint8_t SignalStack[0x10000];
};

} // namespace

static SharedMemory &layOut(uint8_t *Shared) {
  return *reinterpret_cast<SharedMemory *>(Shared);
}

static uint64_t toInteger(const void *Pointer) {
  return reinterpret_cast<uintptr_t>(Pointer);
}

Error exegesis::systemError(const Twine &Call) {
  std::error_code EC = errnoAsErrorCode();
  return createStringError(EC, Call + ": " + EC.message());
}

Descriptor::~Descriptor() {
  if (FD >= 0)
    close(FD);
}

runtime::State &SandboxProcess::state() const { return layOut(Shared).State; }

MutableArrayRef<uint64_t> SandboxProcess::buffer() const {
  return layOut(Shared).Buffer;
}

/// Lets only the runtime at \p Code make system calls, and only those that
/// scripts need. Any other raises SIGSYS.
static bool restrictSystemCalls(uint64_t Code, uint32_t ReplyFile,
                                uint32_t PayloadFile) {
  uint32_t Arch = runtime::architecture() == Triple::x86_64
                      ? AUDIT_ARCH_X86_64
                      : AUDIT_ARCH_AARCH64;
  SmallVector<sock_filter, 64> Filter;
  auto Add = [&](uint16_t Op, uint32_t K, uint8_t Yes = 0, uint8_t No = 0) {
    Filter.push_back({Op, Yes, No, K});
  };
  auto Load = [&](uint32_t Offset) { Add(BPF_LD | BPF_W | BPF_ABS, Offset); };
  auto Require = [&](uint32_t Offset, uint32_t Value, uint32_t Mask = ~0u) {
    Load(Offset);
    Add(BPF_ALU | BPF_AND | BPF_K, Mask);
    Add(BPF_JMP | BPF_JEQ | BPF_K, Value & Mask, 1, 0);
    Add(BPF_RET | BPF_K, SECCOMP_RET_TRAP);
  };
  auto Allow = [&](uint32_t Call, unsigned Argument = 0,
                   std::optional<uint32_t> Value = std::nullopt) {
    Load(offsetof(seccomp_data, nr));
    Add(BPF_JMP | BPF_JEQ | BPF_K, Call, 0, Value ? 3 : 1);
    if (Value) {
      Load(offsetof(seccomp_data, args) + Argument * sizeof(uint64_t));
      Add(BPF_JMP | BPF_JEQ | BPF_K, *Value, 0, 1);
    }
    Add(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  };
  Require(offsetof(seccomp_data, arch), Arch);
  Require(offsetof(seccomp_data, instruction_pointer), Code, ~0xfffu);
  Require(offsetof(seccomp_data, instruction_pointer) + 4, Code >> 32);
  Allow(SYS_read);
  Allow(SYS_write, 0, ReplyFile);
  Allow(SYS_mmap, 4, PayloadFile);
  Allow(SYS_mmap, 4, -1);
  Allow(SYS_munmap);
  Allow(SYS_getppid);
  Allow(SYS_rt_sigreturn);
#ifdef SYS_arch_prctl
  Allow(SYS_arch_prctl);
#endif
  Add(BPF_RET | BPF_K, SECCOMP_RET_TRAP);

  // Before Linux 5.16, a filter also turned off speculative store bypass, which
  // slows every load after a store. The flag is unknown before 4.17.
  sock_fprog Program = {static_cast<uint16_t>(Filter.size()), Filter.data()};
  return prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
         (syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                  SECCOMP_FILTER_FLAG_SPEC_ALLOW, &Program) == 0 ||
          syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &Program) == 0);
}

/// Runs in the child, where another thread may have held a lock of the C
/// library, so it must not allocate.
bool SandboxProcess::confine() {
  struct sigaction Catch = {}, Old;
  Catch.sa_sigaction = reinterpret_cast<decltype(Catch.sa_sigaction)>(
      addressOf(runtime::entryPoints().SignalHandler));
  Catch.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  for (int Signal = 1; Signal < SIGRTMIN; ++Signal) {
    if (is_contained({SIGILL, SIGSEGV, SIGBUS, SIGFPE, SIGTRAP, SIGSYS},
                     Signal))
      sigaction(Signal, &Catch, nullptr);
    else if (!sigaction(Signal, nullptr, &Old) && Old.sa_handler != SIG_IGN)
      signal(Signal, SIG_DFL);
  }
  sigset_t None;
  sigemptyset(&None);
  stack_t Stack = {};
  Stack.ss_sp = layOut(Shared).SignalStack;
  Stack.ss_size = sizeof(SharedMemory::SignalStack);
  rlimit NoCoreFile = {0, 0};
  return !sigprocmask(SIG_SETMASK, &None, nullptr) &&
         !sigaltstack(&Stack, nullptr) &&
         !setrlimit(RLIMIT_CORE, &NoCoreFile) &&
         restrictSystemCalls(toInteger(Shared), Reply.get(), Payload.get());
}

void SandboxProcess::becomeChild(pid_t Parent) {
  if (prctl(PR_SET_PDEATHSIG, static_cast<long>(SIGKILL)) ||
      getppid() != Parent || !confine()) {
    layOut(Shared).SetUpError = errno;
    _exit(1);
  }
  reinterpret_cast<void (*)()>(addressOf(runtime::entryPoints().Start))();
  llvm_unreachable("the runtime does not return");
}

Expected<std::unique_ptr<SandboxProcess>> SandboxProcess::start() {
  std::unique_ptr<SandboxProcess> P(new SandboxProcess);
  P->Request = Descriptor(eventfd(0, EFD_CLOEXEC));
  P->Reply = Descriptor(eventfd(0, EFD_CLOEXEC));
  P->Payload = Descriptor(memfd_create("llvm-exegesis", MFD_CLOEXEC));
  if (P->Request.get() < 0 || P->Reply.get() < 0 || P->Payload.get() < 0)
    return systemError("cannot open files for the sandbox");
  void *Mapped = mmap(nullptr, sizeof(SharedMemory), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (Mapped == MAP_FAILED)
    return systemError("cannot map memory for the sandbox");
  P->Shared = static_cast<uint8_t *>(Mapped);
  copy(runtime::code(), P->Shared);
  sys::Memory::InvalidateInstructionCache(Mapped, runtime::code().size());
  if (mprotect(Mapped, runtime::StateOffset, PROT_READ | PROT_EXEC))
    return systemError("cannot make the sandbox's code executable");

  // The kernel writes to the thread's control block (for rseq), so that stays.
  constexpr uint64_t Margin = 1 << 20;
  runtime::State &State = P->state();
  State.AddressLimit = alignDown(
      std::min<uint64_t>(toInteger(Mapped), pthread_self() - Margin), Margin);
  uint64_t *Counts = layOut(P->Shared).EventCounts;
  Counts[0] = 1;
  State.Reply = runtime::systemCall(SYS_write, P->Reply.get(),
                                    toInteger(&Counts[0]), sizeof(uint64_t));
  State.Wait = runtime::systemCall(SYS_read, P->Request.get(),
                                   toInteger(&Counts[1]), sizeof(uint64_t));
  State.Script[0] = {runtime::Step::Stop};
  State.Cursor = &State.Wait;

  pid_t Parent = getpid();
  P->Child = syscall(SYS_clone, CLONE_FILES | SIGCHLD, 0L, 0L, 0L, 0L);
  if (P->Child < 0)
    return systemError("cannot start the sandbox");
  if (P->Child == 0)
    P->becomeChild(Parent);
  if (Error E = P->run(std::chrono::minutes(1)).takeError())
    return std::move(E);
  if (!P->isAlive()) {
    errno = layOut(P->Shared).SetUpError;
    return systemError("cannot confine the sandbox with seccomp");
  }
  return std::move(P);
}

void SandboxProcess::stop() {
  kill(Child, SIGKILL);
  sys::RetryAfterSignal(-1, waitpid, Child, nullptr, 0);
  Child = 0;
}

SandboxProcess::~SandboxProcess() {
  if (isAlive())
    stop();
  if (Shared)
    munmap(Shared, sizeof(SharedMemory));
}

Expected<ScriptEnd> SandboxProcess::run(std::chrono::milliseconds Limit) {
  if (eventfd_write(Request.get(), 1))
    return systemError("cannot wake the sandbox");

  // Counting slices, not reading a clock, ignores the time spent suspended.
  constexpr std::chrono::milliseconds Slice(20);
  std::chrono::milliseconds Stalled(0);
  const runtime::Step *LastSeen = nullptr;
  pollfd Poll = {Reply.get(), POLLIN, 0};
  ScriptEnd End;
  while (poll(&Poll, 1, Slice.count()) <= 0) {
    if (int Status = 0; waitpid(Child, &Status, WNOHANG) != 0) {
      Child = 0;
      End.Signal = WIFSIGNALED(Status) ? WTERMSIG(Status) : SIGKILL;
      return End;
    }
    const runtime::Step *Now =
        __atomic_load_n(&state().Cursor, __ATOMIC_RELAXED);
    Stalled = std::exchange(LastSeen, Now) == Now ? Stalled + Slice : Slice;
    if (Stalled >= Limit) {
      stop();
      End.TimedOut = true;
      return End;
    }
  }
  if (eventfd_t Count; eventfd_read(Reply.get(), &Count))
    return systemError("cannot hear from the sandbox");
  const siginfo_t &Signal = *state().Signal;
  End.Step = state().StoppedAt - state().Script;
  End.Signal = Signal.si_signo;
  End.Code = Signal.si_code;
  End.Address = toInteger(Signal.si_addr);
  return End;
}
