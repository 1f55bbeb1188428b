//===- Sandbox.cpp - Runs workloads where they can do no harm -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/Sandbox.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include <cstring>
#include <sched.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
#ifdef __x86_64__
#include <asm/prctl.h>
#endif

using namespace llvm;
using namespace llvm::exegesis;
using runtime::Step;
using runtime::systemCall;

char SnippetFailure::ID;

Expected<Workload> exegesis::asSnippetFailure(Expected<Workload> W) {
  if (!W)
    return make_error<SnippetFailure>(toString(W.takeError()));
  return W;
}

Error exegesis::takeSnippetFailure(Error E, std::string &Message) {
  return handleErrors(std::move(E), [&](const SnippetFailure &Failure) {
    Message = Failure.Message;
  });
}

Error Sandbox::checkHost(const Triple &TT) {
  if (TT.getArch() == runtime::architecture())
    return Error::success();
  return createStringError("this machine cannot run " + TT.getArchName() +
                           " code");
}

/// The CPUs that this process may use. On Intel's hybrid processors, only the
/// performance cores among them, which are what LLVM's models describe.
static std::vector<unsigned> findCPUs() {
  std::vector<unsigned> Allowed, Fast;
  cpu_set_t Set;
  if (sched_getaffinity(0, sizeof(Set), &Set) == 0)
    for (unsigned CPU = 0; CPU < CPU_SETSIZE; ++CPU)
      if (CPU_ISSET(CPU, &Set))
        Allowed.push_back(CPU);
  if (auto List = MemoryBuffer::getFileAsStream("/sys/devices/cpu_core/cpus"))
    for (StringRef Range : split((*List)->getBuffer().trim(), ',')) {
      unsigned First = 0;
      to_integer(Range.split('-').first, First);
      unsigned Last = First;
      to_integer(Range.split('-').second, Last);
      copy_if(Allowed, std::back_inserter(Fast),
              [&](unsigned CPU) { return First <= CPU && CPU <= Last; });
    }
  return Fast.empty() ? Allowed : Fast;
}

static bool pin(pid_t Process, ArrayRef<unsigned> CPUs) {
  cpu_set_t Set;
  CPU_ZERO(&Set);
  for (unsigned CPU : CPUs)
    CPU_SET(CPU, &Set);
  return sched_setaffinity(Process, sizeof(Set), &Set) == 0;
}

Expected<std::unique_ptr<Sandbox>> Sandbox::create(const SandboxOptions &Opts) {
  std::unique_ptr<Sandbox> Box(new Sandbox(Opts));
  Box->CPUs = Opts.CPU ? std::vector{*Opts.CPU} : findCPUs();
  if (Error E = Box->startProcess())
    return std::move(E);
  return std::move(Box);
}

Error Sandbox::startProcess() {
  if (Error E = SandboxProcess::start().moveInto(Process))
    return E;
  CleanUp.clear();
  if (!pin(pid(), CPUs) && Opts.CPU)
    return createStringError("cannot run on CPU " + Twine(*Opts.CPU) +
                             ": it is absent, offline or not allowed");
  return Error::success();
}

void Sandbox::moveToNextCPU() {
  IsMoving = CPUs.size() > 1 && pin(pid(), CPUs[NextCPU++ % CPUs.size()]);
}

Step &Sandbox::add(const Step &Step) {
  assert(NumSteps < std::size(Process->state().Script) && "script too long");
  return Process->state().Script[NumSteps++] = Step;
}

const int64_t &Sandbox::call(uint64_t Address, uint64_t Calls) {
  return add({Step::Call, {Address, Calls, ScratchAddress, StackAddress}})
      .Result;
}

const int64_t &Sandbox::callRuntime(uint32_t EntryPoint, uint64_t Trips) {
  return add({Step::Call, {Process->addressOf(EntryPoint), 1, Trips}}).Result;
}

ArrayRef<uint64_t> Sandbox::read(int File, size_t Words) {
  MutableArrayRef<uint64_t> Space = Process->buffer().slice(WordsRead, Words);
  WordsRead += Words;
  fill(Space, 0);
  add(systemCall(SYS_read, File, reinterpret_cast<uintptr_t>(Space.data()),
                 Words * sizeof(uint64_t)));
  return Space;
}

static uint64_t getPageSize() { return sys::Process::getPageSizeEstimate(); }

static Bytes repeat(ArrayRef<uint8_t> Pattern, uint64_t Size) {
  Bytes Contents = Pattern;
  size_t Filled = Contents.size();
  Contents.resize(Size);
  for (; Filled < Size; Filled *= 2)
    std::copy_n(Contents.begin(), std::min(Filled, Size - Filled),
                Contents.begin() + Filled);
  return Contents;
}

static Bytes toBytes(uint64_t Word) {
  Bytes Result(sizeof(Word));
  support::endian::write64le(Result.data(), Word);
  return Result;
}

/// Adds whole pages to the payload file, and returns their offset.
Expected<uint64_t> Sandbox::store(Bytes Contents) {
  Contents.resize(alignTo(Contents.size(), getPageSize()));
  if (pwrite(Process->payloadFile(), Contents.data(), Contents.size(),
             PayloadSize) != static_cast<ssize_t>(Contents.size()))
    return systemError("cannot pass the snippet to the sandbox");
  return std::exchange(PayloadSize, PayloadSize + Contents.size());
}

Error Sandbox::loadCode(const Workload &W) {
  Bytes Code;
  for (const Routine *R : {&W.Full, &W.Baseline}) {
    Code.resize(R->Address - W.Full.Address);
    append_range(Code, R->Code);
    append_range(Code, runtime::jumpToNextWord());
    append_range(Code,
                 toBytes(Process->addressOf(runtime::entryPoints().Resume)));
  }
  uint64_t Size = Code.size();
  Expected<uint64_t> Offset = store(std::move(Code));
  if (!Offset)
    return Offset.takeError();
  add(systemCall(SYS_mmap, W.Full.Address, Size, PROT_READ | PROT_EXEC,
                 MAP_SHARED | MAP_FIXED_NOREPLACE | MAP_POPULATE,
                 Process->payloadFile(), *Offset));
  return Error::success();
}

Error Sandbox::loadData(const Workload &W) {
  constexpr int ReadWrite = PROT_READ | PROT_WRITE;
  int File = Process->payloadFile();
  Expected<uint64_t> Offset = store(repeat(toBytes(W.Fill), getPageSize()));
  if (!Offset)
    return Offset.takeError();
  // Populating a private mapping gives it a physical page of its own.
  Step MapFilledPage = systemCall(
      SYS_mmap, ScratchAddress, getPageSize(), ReadWrite,
      MAP_PRIVATE | MAP_FIXED_NOREPLACE | MAP_POPULATE, File, *Offset);
  Process->state().MapPage = MapFilledPage;
  Process->state().PagesLeft = W.PagesOnTouch;
  MapsOnTouch = W.PagesOnTouch;
  auto MapZeros = [&](uint64_t Begin, uint64_t End) {
    Begin = alignDown(Begin, getPageSize());
    add(systemCall(SYS_mmap, Begin, End - Begin, ReadWrite,
                   MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0));
  };
  if (!MapsOnTouch) {
    MapZeros(ScratchAddress - ScratchSize, ScratchAddress);
    add(MapFilledPage);
    MapZeros(ScratchAddress + getPageSize(), ScratchAddress + ScratchSize);
    MapZeros(StackAddress - ScratchSize, StackAddress + ScratchSize);
  }
  for (const MemoryBlock &Block : W.Memory) {
    Expected<uint64_t> Offset = store(repeat(Block.Pattern, Block.Size));
    if (!Offset)
      return Offset.takeError();
    for (uint64_t Address : Block.Addresses)
      add(systemCall(SYS_mmap, Address, Block.Size, ReadWrite,
                     MAP_SHARED | MAP_FIXED_NOREPLACE | MAP_POPULATE, File,
                     *Offset));
  }
#ifdef __x86_64__
  for (int Segment : {ARCH_SET_FS, ARCH_SET_GS})
    add(systemCall(SYS_arch_prctl, Segment, ScratchAddress));
#endif
  return Error::success();
}

/// After an idle spell, Zen 3 runs a one-cycle loop at up to half its speed,
/// and for many milliseconds if every call is the same. Kernel entries in
/// between vary the branch history, which cures that quickly.
void Sandbox::trainPredictor(const Workload &W) {
  for (uint64_t I = 0; I < std::min<uint64_t>(16 * (W.Calls - 1), 256); ++I)
    for (const Routine *R : {&W.Baseline, &W.Full}) {
      add(systemCall(SYS_getppid));
      call(R->Address);
    }
}

void Sandbox::begin() { NumSteps = WordsRead = PayloadSize = 0; }

Error Sandbox::begin(const Workload &W) {
  begin();
  add(systemCall(SYS_munmap, 0, Process->addressLimit()));
  for (const Step &Unmap : std::exchange(CleanUp, {}))
    add(Unmap);
  if (Error E = loadCode(W))
    return E;
  if (Error E = loadData(W))
    return E;
  if (W.IterationsPerTrip)
    trainPredictor(W);
  return Error::success();
}

Error Sandbox::explain(const ScriptEnd &End) const {
  auto Fail = [&](const Twine &Message) {
    return make_error<SnippetFailure>(Message, End);
  };
  if (End.TimedOut)
    return Fail("snippet did not finish within " +
                Twine(Opts.TimeLimit.count()) + " ms");
  const Step &Failed = Process->state().Script[End.Step];
  if (Process->isAlive() && Failed.Operation != Step::Call) {
    std::error_code EC(-Failed.Result, std::generic_category());
    if (Failed.Operation != SYS_mmap)
      return createStringError("a system call failed in the sandbox: " +
                               EC.message());
    return Fail("cannot map memory at 0x" +
                utohexstr(Failed.Arguments[0], true) + ": " +
                (EC == std::errc::file_exists ? "it overlaps other code or data"
                                              : EC.message()));
  }
  if (End.Signal == SIGSYS)
    return Fail("snippet made a system call, which is not allowed");
  std::string Crash =
      std::string("snippet crashed while running: ") + strsignal(End.Signal);
  if (End.Signal != SIGSEGV)
    return Fail(Crash);
  if (End.Code == SI_KERNEL)
    return Fail(Crash + " (a privileged instruction, or a misaligned or "
                        "non-canonical address)");
  if (MapsOnTouch && End.Code == SEGV_MAPERR && !Process->state().PagesLeft)
    return Fail("snippet touches more memory than the cache holds");
  return Fail(Crash + " at address 0x" + utohexstr(End.Address, true));
}

Error Sandbox::run() {
  size_t Last = NumSteps;
  add({Step::Stop});
  Expected<ScriptEnd> End = Process->run(Opts.TimeLimit);
  if (!End)
    return End.takeError();
  // The scheduler will leave it there, unless other processes want that CPU.
  if (std::exchange(IsMoving, false) && Process->isAlive())
    pin(pid(), CPUs);
  for (const Step &Done : ArrayRef(Process->state().Script, End->Step))
    if (Done.Operation == SYS_mmap &&
        Done.Arguments[0] + Done.Arguments[1] > Process->addressLimit())
      CleanUp.push_back(
          systemCall(SYS_munmap, Done.Arguments[0], Done.Arguments[1]));
  if (Process->isAlive())
    return End->Step == Last ? Error::success() : explain(*End);
  Error Failure = explain(*End);
  return joinErrors(std::move(Failure), startProcess());
}
