//===- Timing.cpp - An editable scheduling class --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model/Timing.h"
#include <cmath>
#include <map>

namespace llvm::mca {

Timing::Timing(const Block &Code, const Instruction &Inst)
    : Class(Code.classOf(Inst)),
      Holds(Code.Subtarget->getWriteProcResBegin(&Class),
            Code.Subtarget->getWriteProcResEnd(&Class)),
      Advances(Code.Subtarget->getReadAdvanceEntries(Class)) {
  for (unsigned Def = 0; Def < Class.NumWriteLatencyEntries; ++Def)
    Results.push_back(*Code.Subtarget->getWriteLatencyEntry(&Class, Def));
}

unsigned Timing::latency() const {
  int Slowest = 0;
  for (const MCWriteLatencyEntry &Result : Results)
    Slowest = std::max<int>(Slowest, Result.Cycles);
  return Slowest;
}

void Timing::setLatency(int Cycles) {
  Cycles = std::max(Cycles, 0);
  int Old = latency();
  if (Results.empty())
    Results.push_back({0, 0});
  for (MCWriteLatencyEntry &Result : Results)
    Result.Cycles = Result.Cycles == Old
                        ? Cycles
                        : std::clamp(Result.Cycles + std::min(Cycles - Old, 0),
                                     std::min(Cycles, 1), Cycles);
}

unsigned Timing::lateOperandCycles() const {
  int Latest = 0;
  for (const MCReadAdvanceEntry &Advance : Advances)
    Latest = std::max(Latest, Advance.Cycles);
  return Latest;
}

static unsigned numUnits(const MCWriteProcResEntry &Hold,
                         const ResourceTable &Resources) {
  return Resources.model().getProcResource(Hold.ProcResourceIdx)->NumUnits;
}

static double load(const MCWriteProcResEntry &Hold,
                   const ResourceTable &Resources) {
  return double(Hold.ReleaseAtCycle) / numUnits(Hold, Resources);
}

double Timing::inverseThroughput(const ResourceTable &Resources) const {
  double Busiest = 0;
  for (const MCWriteProcResEntry &Hold : Holds)
    Busiest = std::max(Busiest, load(Hold, Resources));
  return Busiest;
}

/// Whether all of resource \p Inner is part of \p Outer.
static bool covers(unsigned Outer, unsigned Inner,
                   const ResourceTable &Resources) {
  return !(ResourceTable::members(Resources.mask(Inner)) &
           ~ResourceTable::members(Resources.mask(Outer))) ||
         Resources.model().getProcResource(Inner)->SuperIdx == Outer;
}

/// A group with \p Units units, inside each of the resources of \p Holds.
static std::optional<uint16_t> findGroup(long Units,
                                         ArrayRef<MCWriteProcResEntry> Holds,
                                         const ResourceTable &Resources) {
  for (unsigned R = 1; R < Resources.model().getNumProcResourceKinds(); ++R) {
    const MCProcResourceDesc &Desc = *Resources.model().getProcResource(R);
    if (Desc.SubUnitsIdxBegin && Desc.NumUnits == Units && !Holds.empty() &&
        all_of(Holds, [&](const MCWriteProcResEntry &Hold) {
          return Hold.ProcResourceIdx != R &&
                 covers(Hold.ProcResourceIdx, R, Resources);
        }))
      return R;
  }
  return std::nullopt;
}

void Timing::speedUpTo(double Cycles, const ResourceTable &Resources) {
  // Narrow resources come first, so that a wider one ends up with just what the
  // narrow ones still hold, or else with the work that they could not take.
  stable_sort(Holds, [&](const auto &A, const auto &B) {
    return numUnits(A, Resources) < numUnits(B, Resources);
  });
  for (MCWriteProcResEntry &Hold : Holds) {
    int Excess =
        Hold.ReleaseAtCycle - int(Cycles * numUnits(Hold, Resources) + 0.2);
    if (Excess <= 0)
      continue;
    Hold.ReleaseAtCycle -= Excess;
    Hold.AcquireAtCycle = 0;
    int Freed = Hold.ReleaseAtCycle ? Excess : Excess - 1;
    for (MCWriteProcResEntry &Wider : make_range(&Hold + 1, Holds.end()))
      if (Wider.ReleaseAtCycle &&
          covers(Wider.ProcResourceIdx, Hold.ProcResourceIdx, Resources))
        Wider.ReleaseAtCycle = std::max(1, Wider.ReleaseAtCycle - Freed);
  }
  erase_if(Holds, [](const MCWriteProcResEntry &Hold) {
    return !Hold.ReleaseAtCycle;
  });
  // If the model had the wrong ports altogether, the rate says how many it
  // uses.
  if (inverseThroughput(Resources) < 0.8 * Cycles)
    if (std::optional<uint16_t> Group =
            findGroup(std::lround(1 / Cycles), Holds, Resources))
      Holds.push_back({*Group, 1, 0});
}

void Timing::slowDownTo(double Cycles, const ResourceTable &Resources) {
  if (Holds.empty())
    return;
  MCWriteProcResEntry Busiest =
      *max_element(Holds, [&](const auto &A, const auto &B) {
        return load(A, Resources) < load(B, Resources);
      });
  // A figure halfway between two stays on the model's side.
  long Extra = long(Cycles * numUnits(Busiest, Resources) + 0.4) -
               Busiest.ReleaseAtCycle;
  for (MCWriteProcResEntry &Hold : Holds)
    if (Extra > 0 &&
        covers(Hold.ProcResourceIdx, Busiest.ProcResourceIdx, Resources))
      Hold.ReleaseAtCycle =
          std::min<long>(Hold.ReleaseAtCycle + Extra, UINT16_MAX);
}

void Timing::eliminate() {
  Holds.clear();
  Advances.clear();
  setLatency(0);
}

namespace {

/// A base of the subtarget, so as to be complete before that is constructed.
struct ClassTables {
  std::string CPUName;
  MCSchedModel Model;
  std::vector<MCSchedClassDesc> Classes;
  std::vector<MCWriteProcResEntry> Holds;
  std::vector<MCWriteLatencyEntry> Results;
  std::vector<MCReadAdvanceEntry> Advances;

  void add(const Timing &T) {
    MCSchedClassDesc &Class = Classes.emplace_back(T.Class);
    auto Append = [](auto &Table, const auto &Entries, uint16_t &Index,
                     uint16_t &Count) {
      Index = Table.size();
      Count = Entries.size();
      append_range(Table, Entries);
    };
    Append(Holds, T.Holds, Class.WriteProcResIdx, Class.NumWriteProcResEntries);
    Append(Results, T.Results, Class.WriteLatencyIdx,
           Class.NumWriteLatencyEntries);
    Append(Advances, T.Advances, Class.ReadAdvanceIdx,
           Class.NumReadAdvanceEntries);
  }
};

struct Processor : ClassTables {
  explicit Processor(ClassTables Tables)
      : ClassTables(std::move(Tables)),
        Description{CPUName.c_str(), {{}}, {{}}, &Model} {
    Model.SchedClassTable = Classes.data();
    Model.NumSchedClasses = Classes.size();
  }
  SubtargetSubTypeKV Description;
};

struct RefinedSubtarget final : Processor, MCSubtargetInfo {
  RefinedSubtarget(const MCSubtargetInfo &Base, ClassTables Tables)
      : Processor(std::move(Tables)),
        MCSubtargetInfo(Base.getTargetTriple(), "", CPUName, "", {}, {},
                        Description, Holds.data(), Results.data(),
                        Advances.data(), nullptr, nullptr, nullptr) {
    setFeatureBits(Base.getFeatureBits());
  }
};

} // namespace

static std::vector<int> identify(const Timing &T) {
  std::vector<int> Key = {T.Class.NumMicroOps, T.Class.BeginGroup,
                          T.Class.EndGroup,    T.Class.RetireOOO,
                          int(T.Holds.size()), int(T.Results.size())};
  for (const MCWriteProcResEntry &Hold : T.Holds)
    Key.insert(Key.end(), {Hold.ProcResourceIdx, Hold.ReleaseAtCycle,
                           Hold.AcquireAtCycle});
  for (const MCWriteLatencyEntry &Result : T.Results)
    Key.insert(Key.end(), {Result.Cycles, Result.WriteResourceID});
  for (const MCReadAdvanceEntry &Advance : T.Advances)
    Key.insert(Key.end(), {int(Advance.UseIdx), int(Advance.WriteResourceID),
                           Advance.Cycles});
  return Key;
}

Expected<std::unique_ptr<MCSubtargetInfo>>
createSubtarget(const MCSubtargetInfo &Base, const MCSchedModel &Model,
                ArrayRef<Timing> Timings, std::vector<unsigned> &ClassIDs) {
  // Class 0 means "none" to the library.
  ClassTables Tables{Base.getCPU().str(), Model, {MCSchedClassDesc()}};
  std::map<std::vector<int>, unsigned> Known;
  for (const Timing &T : Timings) {
    auto [Entry, IsNew] = Known.try_emplace(identify(T), Tables.Classes.size());
    if (IsNew)
      Tables.add(T);
    ClassIDs.push_back(Entry->second);
  }
  if (std::max({Tables.Holds.size(), Tables.Results.size(),
                Tables.Advances.size()}) > UINT16_MAX)
    return createStringError("the region has too many kinds of instruction for "
                             "the refined model; use -model=llvm");
  return std::make_unique<RefinedSubtarget>(Base, std::move(Tables));
}

} // namespace llvm::mca
