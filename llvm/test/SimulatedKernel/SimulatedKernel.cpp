//===- SimulatedKernel.cpp - perf_event for machines without a PMU --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Preloaded by the tests. An event is a file in memory, which holds what
// reading or mapping a real event would give. The environment says what
// happens:
//
// SIM_ERRNO    perf_event_open fails with this number.
// SIM_COUNTS   Each run's count, repeated as needed: "30,31,m,29". An "m" is a
//              multiplexed run. SIM_COUNTS_type_config, both in hexadecimal, is
//              the same for one event.
// SIM_OVERHEAD What any routine counts on top of that; by default 100.
// SIM_LBR      Runs, separated by ";", of records, separated by "/". A record
// is
//              "lost", "throttle", "garbage", or a sample: the cycles of its
//              branches, oldest first, with an "x" before any that is not the
//              loop's back edge.
// SIM_LBR_TRIAL The same, for when no snippet is loaded; by default "x5".
//
//===----------------------------------------------------------------------===//

#include <cerrno>
#include <cstdarg>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <filesystem>
#include <fstream>
#include <linux/perf_event.h>
#include <map>
#include <sstream>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <utility>
#include <vector>

namespace {

using Words = std::vector<uint64_t>;

struct Event {
  /// The leader first.
  std::vector<perf_event_attr> Group;
  bool HasStarted = false;
  size_t Runs = 0;
  perf_event_mmap_page *Ring = nullptr;
};

} // namespace

static std::map<int, Event> &events() {
  static std::map<int, Event> ByDescriptor;
  return ByDescriptor;
}

template <typename... Ts> static long realCall(long Number, Ts... Arguments) {
  static auto *Real =
      reinterpret_cast<long (*)(long, ...)>(dlsym(RTLD_NEXT, "syscall"));
  return Real(Number, Arguments...);
}

static std::string setting(const std::string &Name,
                           const std::string &Default) {
  const char *Value = getenv(Name.c_str());
  return Value ? Value : Default;
}

static std::vector<std::string> split(const std::string &Text, char Separator) {
  std::vector<std::string> Parts;
  std::istringstream In(Text + Separator);
  for (std::string Part; std::getline(In, Part, Separator);)
    Parts.push_back(Part);
  return Parts;
}

static long fail(int Code) {
  errno = Code;
  return -1;
}

/// Refuses what the real kernel would refuse an ordinary user.
static long openEvent(const perf_event_attr &Attributes, pid_t Process,
                      int Leader) {
  if (int Code = std::stoi(setting("SIM_ERRNO", "0")))
    return fail(Code);
  if (!Attributes.exclude_kernel || Process <= 0)
    return fail(EACCES);
  if (Attributes.size < PERF_ATTR_SIZE_VER0)
    return fail(E2BIG);
  if ((Attributes.sample_type & PERF_SAMPLE_BRANCH_STACK) &&
      !(Attributes.branch_sample_type & ~uint64_t(PERF_SAMPLE_BRANCH_PLM_ALL)))
    return fail(EINVAL);
  int File = memfd_create("simulated-event", MFD_CLOEXEC);
  events().erase(File);
  events()[Leader < 0 ? File : Leader].Group.push_back(Attributes);
  return File;
}

/// A run reads the group before and after its baseline, and then its full
/// routine.
static void writeCounts(int File, const Event &E) {
  constexpr size_t Runs = 2000;
  std::vector<std::vector<std::string>> Scripts;
  for (const perf_event_attr &Member : E.Group) {
    std::ostringstream Name;
    Name << "SIM_COUNTS_" << std::hex << Member.type << '_' << Member.config;
    Scripts.push_back(
        split(setting(Name.str(), setting("SIM_COUNTS", "0")), ','));
  }
  uint64_t Overhead = std::stoull(setting("SIM_OVERHEAD", "100"));
  Words State(3 + E.Group.size()), All;
  State[0] = E.Group.size();
  for (size_t Read = 0; Read < 4 * Runs; ++Read) {
    State[1] += 1000;
    State[2] += 1000;
    for (size_t Member = 0; Member < Scripts.size(); ++Member) {
      const std::string &Count =
          Scripts[Member][Read / 4 % Scripts[Member].size()];
      State[3 + Member] += Overhead;
      if (Read % 4 == 3 && Count == "m")
        State[2] -= 400;
      else if (Read % 4 == 3)
        State[3 + Member] += std::stoull(Count);
    }
    All.insert(All.end(), State.begin(), State.end());
  }
  if (pwrite(File, All.data(), All.size() * sizeof(uint64_t), 0) < 0)
    abort();
}

/// The source and target of the first "add $-1, %reg; jne" in the sandbox's
/// code.
static Words findBackEdge() {
  constexpr uint64_t CodeAddress = 0x10'0000'0000;
  std::ostringstream Contents;
  for (const auto &Link : std::filesystem::directory_iterator("/proc/self/fd"))
    if (std::error_code EC;
        std::filesystem::read_symlink(Link, EC).string().find(
            "memfd:llvm-exegesis") != std::string::npos)
      Contents << std::ifstream(Link.path()).rdbuf();
  std::string Code = Contents.str();
  for (size_t At = 3; At + 6 < Code.size(); ++At) {
    if (Code[At - 3] != '\x83' || Code[At - 1] != '\xff')
      continue;
    int32_t Far;
    memcpy(&Far, &Code[At + 2], sizeof(Far));
    if (Code[At] == '\x75' || Code[At] == '\x0f')
      return {CodeAddress + At,
              CodeAddress + At +
                  (Code[At] == '\x75' ? 2 + static_cast<int8_t>(Code[At + 1])
                                      : 6 + Far)};
  }
  return {};
}

static Words makeRecord(const std::string &Text, const Words &BackEdge) {
  auto Record = [](uint64_t Type, Words Payload) {
    Payload.insert(Payload.begin(), Type | (Payload.size() + 1) * 8 << 48);
    return Payload;
  };
  if (Text.empty())
    return {};
  if (Text == "lost")
    return Record(PERF_RECORD_LOST, {/*Id=*/1, /*Count=*/7});
  if (Text == "throttle")
    return Record(PERF_RECORD_THROTTLE, {0, 1, 1});
  if (Text == "garbage")
    return {PERF_RECORD_SAMPLE};
  std::vector<std::string> Branches = split(Text, ',');
  Words Payload = {Branches.size()};
  for (auto It = Branches.rbegin(); It != Branches.rend(); ++It) {
    bool IsOther = It->front() == 'x';
    Payload.push_back(IsOther ? 0x1040 : BackEdge.at(0));
    Payload.push_back(IsOther ? 0x1000 : BackEdge.at(1));
    Payload.push_back(std::stoull(It->substr(IsOther)) << 4 | /*Predicted=*/2);
  }
  return Record(PERF_RECORD_SAMPLE, Payload);
}

static void writeSamples(Event &E) {
  Words BackEdge = findBackEdge();
  std::vector<std::string> Runs =
      split(BackEdge.empty() ? setting("SIM_LBR_TRIAL", "x5")
                             : setting("SIM_LBR", ""),
            ';');
  char *Data = reinterpret_cast<char *>(E.Ring) + E.Ring->data_offset;
  for (const std::string &Text : split(Runs[E.Runs++ % Runs.size()], '/'))
    for (uint64_t Word : makeRecord(Text, BackEdge)) {
      if (E.Ring->data_head - E.Ring->data_tail == E.Ring->data_size)
        abort(); // The reader has not freed what it read.
      memcpy(Data + E.Ring->data_head % E.Ring->data_size, &Word, sizeof(Word));
      E.Ring->data_head += sizeof(Word);
    }
}

extern "C" long syscall(long Number, ...) {
  va_list List;
  va_start(List, Number);
  long A[6];
  for (long &Argument : A)
    Argument = va_arg(List, long);
  va_end(List);
  if (Number == SYS_perf_event_open)
    return openEvent(*reinterpret_cast<perf_event_attr *>(A[0]), A[1], A[3]);
  return realCall(Number, A[0], A[1], A[2], A[3], A[4], A[5]);
}

extern "C" int ioctl(int File, unsigned long Request, void *Argument) {
  if (Request != PERF_EVENT_IOC_ENABLE && Request != PERF_EVENT_IOC_DISABLE)
    return realCall(SYS_ioctl, File, Request, Argument);
  Event &E = events().at(File);
  if (E.Ring && Request == PERF_EVENT_IOC_DISABLE)
    writeSamples(E);
  else if (!E.Ring && !std::exchange(E.HasStarted, true))
    writeCounts(File, E);
  return 0;
}

extern "C" void *mmap(void *Address, size_t Size, int Protection, int Flags,
                      int File, off_t Offset) {
  auto Found =
      File < 0 || !(Flags & MAP_SHARED) ? events().end() : events().find(File);
  bool IsRing =
      Found != events().end() && Found->second.Group.front().sample_period;
  if (IsRing && ftruncate(File, Size))
    return MAP_FAILED;
  void *Mapped = reinterpret_cast<void *>(
      realCall(SYS_mmap, Address, Size, Protection, Flags, File, Offset));
  if (IsRing) {
    auto *Ring = Found->second.Ring =
        static_cast<perf_event_mmap_page *>(Mapped);
    Ring->data_offset = getpagesize();
    Ring->data_size = Size - Ring->data_offset;
    // The very first record straddles the end.
    Ring->data_head = Ring->data_tail = 3 * Ring->data_size - 16;
  }
  return Mapped;
}
