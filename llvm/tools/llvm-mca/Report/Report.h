//===- Report.h - What the analysis of a region found ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Plain data: the simulator fills it and the views only render it.
//
//===----------------------------------------------------------------------===//

#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace llvm::mca {

/// Element N is the number of cycles in which N things happened.
using Histogram = std::vector<uint64_t>;

struct Summary {
  uint64_t Iterations = 0;
  uint64_t Instructions = 0;
  uint64_t TotalCycles = 0;
  uint64_t TotalUOps = 0;
  unsigned DispatchWidth = 0;
  double BlockRThroughput = 0;
  /// The steady state. Only computed when asked for.
  double CyclesPerIteration = 0;

  double ipc() const { return double(Instructions) / TotalCycles; }
  double uOpsPerCycle() const { return double(TotalUOps) / TotalCycles; }
};

struct InstructionInfo {
  struct ResourceHold {
    StringRef Name;
    unsigned AcquireAtCycle;
    unsigned ReleaseAtCycle;
  };

  unsigned NumMicroOps = 0;
  unsigned Latency = 0;
  double RThroughput = 0;
  bool MayLoad = false;
  bool MayStore = false;
  bool HasSideEffects = false;
  bool IsLoadBarrier = false;
  bool IsStoreBarrier = false;
  std::string Encoding;
  // The rest is for full instruction tables.
  unsigned BypassLatency = 0;
  std::vector<ResourceHold> Resources;
  StringRef OpcodeName;
  std::string Comment;
};

/// Cycles per iteration that each instruction holds each resource unit.
struct ResourcePressure {
  unsigned NumUnits = 0;
  /// A row per instruction, then the sum of those rows.
  std::vector<double> Cycles;

  unsigned totalRow() const {
    return NumUnits ? Cycles.size() / NumUnits - 1 : 0;
  }
  double at(unsigned Row, unsigned Unit) const {
    return Cycles[size_t(Row) * NumUnits + Unit];
  }
};

struct DispatchStatistics {
  enum Stall { RAT, RCU, SCHEDQ, LQ, SQ, GROUP, USH, NumStalls };
  std::array<uint64_t, NumStalls> Stalls = {};
  Histogram MicroOpsDispatched;
};

struct Occupancy {
  uint64_t Capacity = 0;
  uint64_t Maximum = 0;
  double Average = 0;
};

struct SchedulerStatistics {
  struct Queue {
    StringRef Name;
    Occupancy Entries;
  };
  Histogram MicroOpsIssued;
  bool AnyQueueUsed = false;
  std::vector<Queue> Queues;
};

struct RetireStatistics {
  Histogram InstructionsRetired;
  Occupancy ReorderBuffer;
};

struct RegisterFileStatistics {
  StringRef Name;
  unsigned PhysicalRegisters = 0;
  uint64_t MappingsCreated = 0;
  uint64_t MaxMappingsUsed = 0;
  uint64_t OptimizableMoves = 0;
  uint64_t MovesEliminated = 0;
  uint64_t ZeroMoves = 0;
  uint64_t MaxMovesEliminatedPerCycle = 0;
};

/// Cycles spent waiting, summed over Executions.
struct WaitTimes {
  uint64_t Executions = 0;
  uint64_t InQueue = 0;
  uint64_t InQueueWhileReady = 0;
  uint64_t UntilRetire = 0;

  double average(uint64_t Sum) const { return double(Sum) / Executions; }
};

struct Timeline {
  struct Row {
    uint64_t Dispatched = 0, Ready = 0, Issued = 0, Executed = 0, Retired = 0;

    /// The in-order pipeline never reported its end.
    bool wasLost() const { return Retired < Issued; }
  };

  unsigned Iterations = 0;
  /// The rows that fit under the cycle limit, in program order.
  std::vector<Row> Rows;
  bool Truncated = false;
  uint64_t LastCycle = 0;
  /// One per instruction. These ignore the cycle limit.
  std::vector<WaitTimes> Waits;
  /// The smallest queue that each instruction waits in; negative if none.
  std::vector<int> QueueSizes;

  /// The `<total>` row: every execution of every instruction.
  WaitTimes totalWaits() const;
};

struct BottleneckAnalysis {
  enum class Cause { Register = 1, Memory, Resource };
  /// Nodes number three consecutive iterations' instructions.
  struct Edge {
    unsigned From, To;
    Cause Kind;
    /// A register number or a resource mask.
    uint64_t Key;
    std::string Name;
    unsigned ProbabilityPercent;
  };
  struct BusyResource {
    StringRef Name;
    uint64_t Cycles;
  };

  bool SawStall = false;
  uint64_t PressureCycles = 0;
  uint64_t ResourceCycles = 0;
  uint64_t DataCycles = 0;
  uint64_t RegisterCycles = 0;
  uint64_t MemoryCycles = 0;
  std::vector<BusyResource> Resources;
  std::vector<Edge> CriticalSequence;

  bool found() const { return SawStall && PressureCycles; }
};

/// What one run of the pipeline counted. Parts not asked for are absent.
struct Simulation {
  Summary Totals;
  std::optional<ResourcePressure> Pressure;
  std::optional<DispatchStatistics> Dispatch;
  std::optional<SchedulerStatistics> Scheduling;
  std::optional<RetireStatistics> Retire;
  /// The first stands for all registers together.
  std::vector<RegisterFileStatistics> RegisterFiles;
  std::optional<Timeline> Chart;
  std::optional<BottleneckAnalysis> Bottlenecks;
};

} // namespace llvm::mca

#endif // REPORT_REPORT_H
