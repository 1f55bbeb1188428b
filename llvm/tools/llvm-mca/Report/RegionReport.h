//===- RegionReport.h - All that is known of a region and its input -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef REPORT_REGIONREPORT_H
#define REPORT_REGIONREPORT_H

#include "Input/Program.h"
#include "Report/Verdict.h"
#include "Simulate/Simulate.h"

namespace llvm::mca {

struct RegionReport {
  /// From this instruction on, an instrument is active.
  struct InstrumentStart {
    unsigned Instruction;
    StringRef Kind;
    std::string Data;
  };

  const Region *Source = nullptr;
  std::string Location;
  /// As printed.
  std::vector<std::string> Instructions;
  std::vector<InstrumentStart> Instruments;
  /// Left out for want of figures, and for not being understood.
  std::vector<SkippedLine> Skipped, Unparsed;
  std::vector<InstructionInfo> Info;
  /// With instruction tables, only the pressure is filled.
  Simulation Run;
  /// Those behind Run and Info.
  std::vector<Correction> Corrections;
  std::optional<Verdict> Judgement;
  std::optional<Measurement> Measured;
};

/// One file on one CPU.
struct InputReport {
  std::string Name;
  const Program *File = nullptr;
  /// The model behind each region's Run.
  ModelKind Model = ModelKind::LLVM;
  const ResourceTable *Resources = nullptr;
  PipelineSettings Pipeline;
  unsigned Iterations = 0;
  unsigned CallLatency = 0;
  /// The variant in which instructions are printed.
  unsigned Syntax = 0;
  /// Regions are added as they are analysed, where a format needs them all.
  std::vector<RegionReport> Regions;
  size_t NumSkipped = 0;
};

} // namespace llvm::mca

#endif // REPORT_REGIONREPORT_H
