//===- PerfEvent.cpp - The perf_event system calls ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/PerfEvent.h"
#include "Measure/PerfRecords.h"
#include "llvm/Support/Process.h"
#include <linux/perf_event.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace llvm;
using namespace llvm::exegesis;

static StringRef explainOpenError(int Code) {
  switch (Code) {
  case EACCES:
  case EPERM:
    return " (set kernel.perf_event_paranoid to 2 or less; in a container, "
           "allow perf_event_open)";
  case ENOENT:
  case ENODEV:
  case ENOSYS:
  case EOPNOTSUPP:
    return " (this CPU or virtual machine has no such counter)";
  case EINVAL:
    return " (the CPU lacks the event, or has too few counters for all at "
           "once)";
  default:
    return "";
  }
}

Expected<PerfEvent> PerfEvent::open(perf_event_attr &Attributes,
                                    const EventCode &Code, pid_t Process,
                                    int Group) {
  Attributes.size = sizeof(Attributes);
  Attributes.type = Code.Type;
  Attributes.config = Code.Config;
  Attributes.config1 = Code.Config1;
  Attributes.config2 = Code.Config2;
  Attributes.exclude_kernel = Attributes.exclude_hv = true;
  Attributes.disabled = Group < 0;
  constexpr int AnyCPU = -1;
  int File = syscall(SYS_perf_event_open, &Attributes, Process, AnyCPU, Group,
                     PERF_FLAG_FD_CLOEXEC);
  if (File < 0) {
    std::error_code EC = errnoAsErrorCode();
    return createStringError(EC, "perf_event_open: " + EC.message() +
                                     explainOpenError(EC.value()));
  }
  PerfEvent Event;
  Event.File = Descriptor(File);
  return std::move(Event);
}

Expected<PerfEvent> PerfEvent::openLeader(const EventCode &Code,
                                          pid_t Process) {
  perf_event_attr Attributes = {};
  Attributes.read_format = PERF_FORMAT_GROUP | PERF_FORMAT_TOTAL_TIME_ENABLED |
                           PERF_FORMAT_TOTAL_TIME_RUNNING;
  return open(Attributes, Code, Process, -1);
}

Expected<PerfEvent> PerfEvent::openMember(const EventCode &Code, pid_t Process,
                                          const PerfEvent &Leader) {
  perf_event_attr Attributes = {};
  return open(Attributes, Code, Process, Leader.descriptor());
}

Expected<PerfEvent> PerfEvent::openSampler(const EventCode &Code, pid_t Process,
                                           uint64_t Period,
                                           uint64_t SampleType) {
  perf_event_attr Attributes = {};
  Attributes.sample_period = Period;
  Attributes.sample_type = SampleType;
  // Unfiltered, so that each entry's cycles run from the entry before it.
  if (SampleType & PERF_SAMPLE_BRANCH_STACK)
    Attributes.branch_sample_type =
        PERF_SAMPLE_BRANCH_USER | PERF_SAMPLE_BRANCH_ANY;
  return open(Attributes, Code, Process, -1);
}

Error PerfEvent::whileEnabled(function_ref<Error()> Action) const {
  // Members are enabled from the start, and count whenever their leader does.
  if (ioctl(descriptor(), PERF_EVENT_IOC_ENABLE, 0))
    return systemError("cannot start a counter");
  Error Result = Action();
  if (ioctl(descriptor(), PERF_EVENT_IOC_DISABLE, 0))
    return joinErrors(std::move(Result), systemError("cannot stop a counter"));
  return Result;
}

static size_t getPageSize() { return sys::Process::getPageSizeEstimate(); }

Expected<std::unique_ptr<RingBuffer>> RingBuffer::map(const PerfEvent &Sampler,
                                                      size_t Pages) {
  // A writable mapping tells the kernel to respect data_tail.
  size_t Size = (1 + Pages) * getPageSize();
  void *Base = mmap(nullptr, Size, PROT_READ | PROT_WRITE, MAP_SHARED,
                    Sampler.descriptor(), 0);
  if (Base == MAP_FAILED)
    return systemError(
        "cannot map the sample buffer (see kernel.perf_event_mlock_kb)");
  return std::unique_ptr<RingBuffer>(new RingBuffer(Base, Size));
}

RingBuffer::~RingBuffer() { munmap(Base, Size); }

Expected<Bytes> RingBuffer::drain() {
  auto *Control = static_cast<perf_event_mmap_page *>(Base);
  uint64_t Head = __atomic_load_n(&Control->data_head, __ATOMIC_ACQUIRE);
  ArrayRef<uint8_t> Whole(static_cast<uint8_t *>(Base), Size);
  Expected<Bytes> Records =
      unwrapRing(Whole.drop_front(getPageSize()), Control->data_tail, Head);
  __atomic_store_n(&Control->data_tail, Head, __ATOMIC_RELEASE);
  return Records;
}
