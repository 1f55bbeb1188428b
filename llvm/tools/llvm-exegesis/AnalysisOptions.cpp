//===- AnalysisOptions.cpp - Options of -mode=analysis --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AnalysisOptions.h"
#include <cmath>

using namespace llvm;
using namespace llvm::exegesis;

static cl::OptionCategory Category("llvm-exegesis analysis options");

static cl::opt<std::string> ClustersFile("analysis-clusters-output-file",
                                         cl::value_desc("file"),
                                         cl::cat(Category),
                                         cl::desc("Write the clusters as CSV"));

static cl::opt<std::string> ReportFile(
    "analysis-inconsistencies-output-file", cl::value_desc("file"),
    cl::cat(Category),
    cl::desc("Write the classes that disagree with the model as HTML"));

static cl::opt<std::string> JSONFile("analysis-json-output-file",
                                     cl::value_desc("file"), cl::cat(Category),
                                     cl::desc("Write all findings as JSON"));

static cl::opt<bool> ShowUnstable(
    "analysis-display-unstable-clusters", cl::cat(Category),
    cl::desc("Report the opcodes whose benchmarks disagree with each other, "
             "instead of the rest"));

static cl::opt<bool> FailOnMismatch(
    "analysis-fail-on-mismatch", cl::cat(Category),
    cl::desc("Exit with status 2 if a class disagrees with the model"));

static cl::opt<ClusteringMethod> Method(
    "analysis-clustering", cl::init(ClusteringMethod::DBSCAN),
    cl::cat(Category), cl::desc("How to cluster the points"),
    cl::values(clEnumValN(ClusteringMethod::DBSCAN, "dbscan",
                          "By nearness, then stabilize opcodes (default)"),
               clEnumValN(ClusteringMethod::Naive, "naive",
                          "One cluster per opcode and class")));

static cl::opt<unsigned> MinPoints(
    "analysis-numpoints", cl::init(AnalysisSettings().MinPoints),
    cl::cat(Category),
    cl::desc("The fewest points that start a dbscan cluster (default 3)"));

// Single precision is part of the results: 1.1 is within 0.1f of 1, but not
// within the double 0.1.
static cl::opt<float>
    BothEpsilons("analysis-epsilon", cl::init(0.1f), cl::cat(Category),
                 cl::desc("The default of both epsilons (default 0.1)"));

static cl::opt<float>
    ClusteringEpsilon("analysis-clustering-epsilon", cl::cat(Category),
                      cl::desc("The greatest distance between neighbors"));

static cl::opt<float> InconsistencyEpsilon(
    "analysis-inconsistency-epsilon", cl::cat(Category),
    cl::desc("The greatest distance from the model that still matches"));

static cl::opt<MemoryFilter> Filter(
    "analysis-filter", cl::init(MemoryFilter::All), cl::cat(Category),
    cl::desc("Which benchmarks to analyze"),
    cl::values(clEnumValN(MemoryFilter::All, "all", "All of them (default)"),
               clEnumValN(MemoryFilter::RegisterOnly, "reg-only",
                          "Those that neither load nor store"),
               clEnumValN(MemoryFilter::MemoryOnly, "mem-only",
                          "Those that load or store")));

static cl::opt<bool> OverrideMachine(
    "analysis-override-benchmark-triple-and-cpu", cl::cat(Category),
    cl::desc("Use the model of -mtriple and -mcpu, not that of the records"));

cl::OptionCategory &exegesis::getAnalysisCategory() { return Category; }

Expected<AnalysisOptions> exegesis::getAnalysisOptions() {
  for (const cl::opt<float> *Epsilon :
       {&BothEpsilons, &ClusteringEpsilon, &InconsistencyEpsilon})
    if (*Epsilon < 0 || !std::isfinite(Epsilon->getValue()))
      return createStringError("-" + Epsilon->ArgStr +
                               " must be finite and not negative");

  auto OrDefault = [](const cl::opt<float> &Epsilon) -> float {
    return Epsilon.getNumOccurrences() ? Epsilon : BothEpsilons;
  };
  AnalysisOptions Options;
  Options.Settings = {Method, MinPoints, OrDefault(ClusteringEpsilon),
                      OrDefault(InconsistencyEpsilon), Filter};
  Options.OverrideMachine = OverrideMachine;
  Options.ShowUnstable = ShowUnstable;
  Options.FailOnMismatch = FailOnMismatch;
  Options.ClustersFile = ClustersFile;
  Options.ReportFile = ReportFile;
  Options.JSONFile = JSONFile;
  return Options;
}
