//===- Options.cpp - The options that all modes share ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Options.h"
#include "AnalysisOptions.h"
#include "MeasureOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/ToolSupport/Version.h"

using namespace llvm;
using namespace llvm::exegesis;

static cl::OptionCategory Category("llvm-exegesis options");

static cl::opt<ToolMode> Mode(
    "mode", cl::desc("What to do"), cl::cat(Category),
    cl::values(clEnumValN(ToolMode::Latency, "latency", "Measure latency"),
               clEnumValN(ToolMode::InverseThroughput, "inverse_throughput",
                          "Measure inverse throughput"),
               clEnumValN(ToolMode::Uops, "uops", "Count micro-ops per port"),
               clEnumValN(ToolMode::Analysis, "analysis",
                          "Compare measurements with the scheduling model"),
               clEnumValN(ToolMode::LBRProfile, "lbr-profile",
                          "Time the blocks in a recording of branches"),
               clEnumValN(ToolMode::Profile, "profile",
                          "Measure this CPU for llvm-mca")));

static cl::list<std::string> BenchmarkFiles(
    "benchmarks-file", cl::value_desc("file"), cl::cat(Category),
    cl::desc("Results to write, or to analyze (may then be repeated); '-' is "
             "standard output or input"));

static cl::opt<std::string> ProfileFile(
    "profile-file", cl::value_desc("file"), cl::cat(Category),
    cl::desc(
        "Where -mode=profile or analysis writes corrections for llvm-mca"));

static cl::opt<std::string>
    PerfData("perf-data", cl::value_desc("file"), cl::cat(Category),
             cl::desc("What 'perf record -b' wrote, for -mode=lbr-profile"));

static cl::opt<std::string>
    TripleName("mtriple", cl::value_desc("triple"), cl::cat(Category),
               cl::desc("Target triple; -version lists the targets"));

static cl::opt<std::string> CPU("mcpu", cl::value_desc("cpu-name"),
                                cl::init("native"), cl::cat(Category),
                                cl::desc("Target CPU; -mcpu=help lists them"));

static cl::list<std::string>
    Features("mattr", cl::CommaSeparated, cl::value_desc("+a,-b,..."),
             cl::cat(Category), cl::desc("Target features to add or remove"));

Expected<Options> exegesis::parseOptions(int argc, char **argv) {
  cl::SetVersionPrinter(perf::printVersion);
  cl::HideUnrelatedOptions(
      {&Category, &getAnalysisCategory(), &getMeasureCategory()});
  cl::ParseCommandLineOptions(
      argc, argv,
      "Measures instructions and checks LLVM's scheduling models\n");
  if (!Mode.getNumOccurrences())
    return createStringError(
        "no mode given; use -mode=latency, "
        "inverse_throughput, uops, analysis, profile or lbr-profile");
  return Options{Mode,
                 BenchmarkFiles,
                 {TripleName, CPU, join(Features, ",")},
                 PerfData,
                 ProfileFile};
}
