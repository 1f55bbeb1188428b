//===- PerfEvent.h - The perf_event system calls --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFEVENT_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFEVENT_H

#include "Measure/SandboxProcess.h"
#include "Target/Encoder.h"

// Not from <linux/perf_event.h>, which clashes with libpfm4's copy of it.
struct perf_event_attr; // NOLINT(readability-identifier-naming)

namespace llvm::exegesis {

/// The fields of perf_event_attr that select an event.
struct EventCode {
  uint32_t Type = 0;
  uint64_t Config = 0, Config1 = 0, Config2 = 0;
};

/// An event that counts what one process does in user mode.
class PerfEvent {
public:
  /// Starts a group, disabled. Reading it gives the number of members, the
  /// times enabled and running, and each member's count.
  static Expected<PerfEvent> openLeader(const EventCode &Code, pid_t Process);
  static Expected<PerfEvent> openMember(const EventCode &Code, pid_t Process,
                                        const PerfEvent &Leader);
  /// Disabled. Every \p Period events, it records the fields of \p SampleType.
  static Expected<PerfEvent> openSampler(const EventCode &Code, pid_t Process,
                                         uint64_t Period, uint64_t SampleType);

  int descriptor() const { return File.get(); }

  /// Calls \p Action with the event's group enabled.
  Error whileEnabled(function_ref<Error()> Action) const;

private:
  static Expected<PerfEvent> open(perf_event_attr &Attributes,
                                  const EventCode &Code, pid_t Process,
                                  int Group);

  Descriptor File;
};

/// Where the kernel writes a sampler's records.
class RingBuffer {
public:
  /// \p Pages is a power of two.
  static Expected<std::unique_ptr<RingBuffer>> map(const PerfEvent &Sampler,
                                                   size_t Pages);
  ~RingBuffer();

  /// Takes the records written so far, and frees their space.
  Expected<Bytes> drain();

private:
  RingBuffer(void *Base, size_t Size) : Base(Base), Size(Size) {}

  void *Base;
  size_t Size;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFEVENT_H
