//===- RegionJSON.cpp - One region's views as JSON ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/JSON.h"
#include "llvm/ADT/StringExtras.h"

namespace llvm::mca {

static void writeHistogram(json::OStream &J, StringRef Key,
                           const Histogram &Cycles) {
  J.attributeArray(Key, [&] {
    for (auto [Count, NumCycles] : enumerate(Cycles))
      if (NumCycles)
        J.value(json::Object{{"Count", Count}, {"Cycles", NumCycles}});
  });
}

static void writeOccupancy(json::OStream &J, const Occupancy &Entries) {
  J.attribute("Capacity", Entries.Capacity);
  J.attribute("MaxUsed", Entries.Maximum);
  writeNumber(J, "AverageUsed", Entries.Average);
}

static void writeBottlenecks(json::OStream &J, const Simulation &Run) {
  const BottleneckAnalysis &Analysis = *Run.Bottlenecks;
  J.attribute("PressureIncreaseCycles",
              Analysis.found() ? Analysis.PressureCycles : 0);
  if (!Analysis.found())
    return;
  J.attribute("ResourcePressureCycles", Analysis.ResourceCycles);
  J.attribute("DataDependencyCycles", Analysis.DataCycles);
  J.attribute("RegisterDependencyCycles", Analysis.RegisterCycles);
  J.attribute("MemoryDependencyCycles", Analysis.MemoryCycles);
  J.attribute("TotalCycles", Run.Totals.TotalCycles);
  J.attributeArray("ResourcePressure", [&] {
    for (const BottleneckAnalysis::BusyResource &Resource : Analysis.Resources)
      J.value(json::Object{{Resource.Name, Resource.Cycles}});
  });
  J.attributeArray("DependencyEdge", [&] {
    for (const BottleneckAnalysis::Edge &E : Analysis.CriticalSequence)
      J.value(json::Object{{"FromID", E.From},
                           {"ToID", E.To},
                           {"Type", unsigned(E.Kind)},
                           {"ResourceOrRegID", E.Key},
                           {"Name", E.Name},
                           {"ProbabilityPercent", E.ProbabilityPercent}});
  });
}

static void writeDispatch(json::OStream &J, const DispatchStatistics &Stats) {
  static constexpr StringLiteral Keys[] = {"RAT", "RCU",   "SCHEDQ", "LQ",
                                           "SQ",  "GROUP", "USH"};
  for (auto [Key, Count] : zip(Keys, Stats.Stalls))
    J.attribute(Key, Count);
  writeHistogram(J, "Histogram", Stats.MicroOpsDispatched);
}

static void writeScheduler(json::OStream &J, const SchedulerStatistics &Stats) {
  writeHistogram(J, "Histogram", Stats.MicroOpsIssued);
  J.attributeArray("Queues", [&] {
    for (const SchedulerStatistics::Queue &Queue : Stats.Queues)
      J.object([&] {
        J.attribute("Name", Queue.Name);
        writeOccupancy(J, Queue.Entries);
      });
  });
}

static void writeRegisterFiles(json::OStream &J,
                               ArrayRef<RegisterFileStatistics> Files) {
  J.attribute("MappingsCreated", Files.front().MappingsCreated);
  J.attribute("MaxMappingsUsed", Files.front().MaxMappingsUsed);
  J.attributeArray("RegisterFiles", [&] {
    for (const RegisterFileStatistics &File : Files.drop_front())
      J.value(json::Object{
          {"Name", File.Name},
          {"PhysicalRegisters", File.PhysicalRegisters},
          {"MappingsCreated", File.MappingsCreated},
          {"MaxMappingsUsed", File.MaxMappingsUsed},
          {"OptimizableMoves", File.OptimizableMoves},
          {"MovesEliminated", File.MovesEliminated},
          {"ZeroMoves", File.ZeroMoves},
          {"MaxMovesEliminatedPerCycle", File.MaxMovesEliminatedPerCycle}});
  });
}

static void writeInstructionInfo(json::OStream &J, size_t Number,
                                 const InstructionInfo &Info,
                                 const ViewOptions &Views) {
  J.attribute("Instruction", Number);
  J.attribute("Latency", Info.Latency);
  J.attribute("NumMicroOpcodes", Info.NumMicroOps);
  writeNumber(J, "RThroughput", Info.RThroughput);
  J.attribute("hasUnmodeledSideEffects", Info.HasSideEffects);
  J.attribute("mayLoad", Info.MayLoad);
  J.attribute("mayStore", Info.MayStore);
  if (Views.Barriers) {
    J.attribute("LoadBarrier", Info.IsLoadBarrier);
    J.attribute("StoreBarrier", Info.IsStoreBarrier);
  }
  if (Views.Encodings) {
    J.attribute("Encoding", toHex(Info.Encoding, /*LowerCase=*/true));
    J.attribute("EncodingSize", Info.Encoding.size());
  }
  if (Views.Tables != TableKind::Full)
    return;
  J.attribute("BypassLatency", Info.BypassLatency);
  J.attribute("OpcodeName", Info.OpcodeName);
  writeText(J, "Comment", Info.Comment);
  J.attributeArray("Resources", [&] {
    for (const InstructionInfo::ResourceHold &Hold : Info.Resources)
      J.value(json::Object{{"Name", Hold.Name},
                           {"AcquireAtCycle", Hold.AcquireAtCycle},
                           {"ReleaseAtCycle", Hold.ReleaseAtCycle}});
  });
}

static void writePressure(json::OStream &J, const ResourcePressure &Pressure) {
  J.attributeArray("ResourcePressureInfo", [&] {
    for (auto Cell : enumerate(Pressure.Cycles))
      if (Cell.value())
        J.object([&] {
          J.attribute("InstructionIndex", Cell.index() / Pressure.NumUnits);
          J.attribute("ResourceIndex", Cell.index() % Pressure.NumUnits);
          writeNumber(J, "ResourceUsage", Cell.value());
        });
  });
}

static void writeSummary(json::OStream &J, const Summary &Totals) {
  writeNumber(J, "BlockRThroughput", Totals.BlockRThroughput);
  writeNumber(J, "CyclesPerIteration", Totals.CyclesPerIteration);
  J.attribute("DispatchWidth", Totals.DispatchWidth);
  writeNumber(J, "IPC", Totals.ipc());
  J.attribute("Instructions", Totals.Instructions);
  J.attribute("Iterations", Totals.Iterations);
  J.attribute("TotalCycles", Totals.TotalCycles);
  J.attribute("TotaluOps", Totals.TotalUOps);
  writeNumber(J, "uOpsPerCycle", Totals.uOpsPerCycle());
}

static void writeWaits(json::OStream &J, const WaitTimes &Waits,
                       unsigned Iterations) {
  J.attribute("Executions", Iterations);
  writeNumber(J, "InQueue", Waits.average(Waits.InQueue));
  writeNumber(J, "InQueueWhileReady", Waits.average(Waits.InQueueWhileReady));
  writeNumber(J, "UntilRetire", Waits.average(Waits.UntilRetire));
}

static void writeTimeline(json::OStream &J, const Timeline &Chart) {
  J.attributeArray("TimelineInfo", [&] {
    for (const Timeline::Row &Row : Chart.Rows)
      J.object([&] {
        J.attribute("CycleDispatched", Row.Dispatched);
        J.attribute("CycleExecuted", Row.Executed);
        J.attribute("CycleIssued", Row.Issued);
        J.attribute("CycleReady", Row.Ready);
        J.attribute("CycleRetired", Row.Retired);
      });
  });
  J.attribute("Truncated", Chart.Truncated);
  J.attributeArray("WaitTimes", [&] {
    for (const WaitTimes &Waits : Chart.Waits)
      J.object([&] { writeWaits(J, Waits, Chart.Iterations); });
  });
  J.attributeObject("WaitTimesTotal", [&] {
    writeWaits(J, Chart.totalWaits(), Chart.Iterations);
  });
}

/// What it takes to read the region back as a baseline.
static void writeSource(json::OStream &J, const RegionReport &R) {
  const Region &Source = *R.Source;
  writeText(J, "Location", R.Location);
  J.attribute("Titled", Source.Titled);
  if (!Source.Function.empty())
    writeText(J, "Function", Source.Function);
  if (Source.IsMinorLoop)
    J.attribute("MinorLoop", true);
  if (!Source.AssumedPath.empty())
    writeText(J, "AssumedPath", Source.AssumedPath);
  if (Source.ElementBytes)
    J.attribute("ElementBytes", Source.ElementBytes);
  if (Source.ElementsPerIteration)
    writeNumber(J, "GivenElementsPerIteration", Source.ElementsPerIteration);
  if (!R.Instruments.empty())
    J.attributeArray("Instruments", [&] {
      for (const RegionReport::InstrumentStart &I : R.Instruments)
        J.value(json::Object{{"Instruction", I.Instruction},
                             {"Kind", I.Kind},
                             {"Data", validText(I.Data)}});
    });
}

static void writeViews(json::OStream &J, const InputReport &Input,
                       const RegionReport &R, const ViewOptions &Views) {
  const Simulation &Run = R.Run;
  auto View = [&](bool Wanted, StringRef Key, function_ref<void()> Fields) {
    if (Wanted)
      J.attributeObject(Key, Fields);
  };
  View(Views.Bottlenecks, "BottleneckAnalysis",
       [&] { writeBottlenecks(J, Run); });
  View(Views.Dispatch, "DispatchStatistics",
       [&] { writeDispatch(J, *Run.Dispatch); });
  View(Views.InstructionInfo, "InstructionInfoView", [&] {
    J.attributeArray("InstructionList", [&] {
      for (auto Info : enumerate(R.Info))
        J.object([&] {
          writeInstructionInfo(J, Info.index(), Info.value(), Views);
        });
    });
  });
  J.attributeArray("Instructions", [&] {
    for (const std::string &Text : R.Instructions)
      J.value(validText(Text));
  });
  writeText(J, "Name", R.Source->Name);
  View(Views.Pressure, "ResourcePressureView",
       [&] { writePressure(J, *Run.Pressure); });
  View(Views.Summary, "SummaryView", [&] {
    writeSummary(J, Run.Totals);
    writeMeasurement(J, R);
  });
  if (!Views.Summary)
    writeMeasurement(J, R);
  View(Views.Timeline, "TimelineView", [&] { writeTimeline(J, *Run.Chart); });
  View(Views.Scheduling, "SchedulerStatistics",
       [&] { writeScheduler(J, *Run.Scheduling); });
  View(Views.Retire, "RetireControlUnitStatistics", [&] {
    writeHistogram(J, "Histogram", Run.Retire->InstructionsRetired);
    J.attributeObject("ReorderBuffer",
                      [&] { writeOccupancy(J, Run.Retire->ReorderBuffer); });
  });
  View(Views.RegisterFiles, "RegisterFileStatistics",
       [&] { writeRegisterFiles(J, Run.RegisterFiles); });
  View(Views.Explanation, "Explanation", [&] { writeVerdict(J, R); });
  if (Input.Model == ModelKind::Refined)
    writeCorrections(J, R.Corrections);
  std::vector<SkippedLine> Skipped = R.Unparsed;
  append_range(Skipped, R.Skipped);
  writeSkipped(J, Skipped);
  View(Views.Tables == TableKind::None, "Source", [&] { writeSource(J, R); });
}

std::string renderRegionJSON(const InputReport &Input, const RegionReport &R,
                             const ViewOptions &Views, unsigned Depth) {
  std::string Text;
  raw_string_ostream OS(Text);
  OS.SetBufferSize(4096);
  json::OStream J(OS, 2);
  // Arrays that are never shown give the object its indentation.
  for (unsigned Level = 0; Level < Depth; ++Level)
    J.arrayBegin();
  J.object([&] { writeViews(J, Input, R, Views); });
  size_t End = OS.tell();
  for (unsigned Level = 0; Level < Depth; ++Level)
    J.arrayEnd();
  OS.flush();
  return StringRef(Text).slice(Text.find('{'), End).str();
}

} // namespace llvm::mca
