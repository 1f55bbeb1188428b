//===- Subject.h - One file on one CPU, ready to analyse ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef ANALYZE_SUBJECT_H
#define ANALYZE_SUBJECT_H

#include "Model/Refine.h"
#include "Options.h"
#include "Report/RegionReport.h"
#include "Simulate/SimulationCache.h"

namespace llvm::mca {

struct Subject {
  std::shared_ptr<MemoryBuffer> Contents;
  /// Its place on the command line.
  unsigned FileNumber;
  std::unique_ptr<Program> File;
  bool IsSavedReport = false;
  std::vector<Region> Regions;
  /// One per region, with -measure.
  std::vector<Measurement> Measured;
  std::unique_ptr<ResourceTable> Resources;
  std::unique_ptr<RefinedModel> Refined;
  /// The input's name and settings. It has no regions yet.
  InputReport Report;

  const perf::Machine &cpu() const { return *File->CPU; }
};

/// Every file on every CPU, the baseline first, each with its regions chosen.
Expected<std::vector<Subject>> loadSubjects(const Options &Opts,
                                            Diagnostics &Messages);

/// The loops of \p Functions, each function's main one under its plain name.
std::vector<Region> findLoopRegions(const Program &File,
                                    ArrayRef<Routine> Functions,
                                    unsigned Threads);

/// Runs every region on this machine. No other thread may be running.
Error measureRegions(Subject &S);

struct RegionOutcome {
  /// Has only its Source and skipped lines if nothing could be analysed.
  RegionReport Report;
  Diagnostics Messages;
  bool Failed = false;

  bool isReportable() const { return !Report.Instructions.empty(); }
};

/// Threads may analyse regions of one subject at once.
RegionOutcome analyzeRegion(const Subject &S, size_t Number,
                            const Options &Opts, SimulationCache &Cache);

} // namespace llvm::mca

#endif // ANALYZE_SUBJECT_H
