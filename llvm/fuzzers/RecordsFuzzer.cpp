//===- RecordsFuzzer.cpp --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads llvm-exegesis's YAML, analyzes it and renders every view. What was read
// must also survive being written and read again.
//
//===----------------------------------------------------------------------===//

#include "Benchmark/BenchmarkWriter.h"
#include "Fuzzer.h"
#include "Views/ClusterCSV.h"
#include "Views/FindingsJSON.h"
#include "Views/ReportPage.h"
#include "Views/Summary.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace llvm::exegesis;

static void checkRoundTrip(const BenchmarkSet &Set) {
  std::string Text;
  raw_string_ostream OS(Text);
  for (const Benchmark &Record : Set.Records)
    writeBenchmark(OS, Record, *Set.Machine);
  auto Again = readBenchmarks(MemoryBufferRef(Text, "written"), {});
  if (!Again)
    report_fatal_error(Again.takeError());
  if (Again->Records.size() != Set.Records.size())
    report_fatal_error("a written record was skipped");
}

static void render(const Analysis &Result) {
  consumeError(writeClusterCSV(nulls(), Result));
  for (bool ShowUnstable : {false, true}) {
    writeReportPage(nulls(), Result, ShowUnstable);
    writeSummary(nulls(), Result, ShowUnstable);
  }
  std::string Findings;
  raw_string_ostream OS(Findings);
  writeFindingsJSON(OS, Result);
  if (Error E = json::parse(Findings).takeError())
    report_fatal_error(std::move(E));
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::unique_ptr<MemoryBuffer> File = perf::asTextFile(Data, Size);
  if (!File)
    return 0;
  Expected<BenchmarkSet> Set = readBenchmarks(File->getMemBufferRef(), {});
  if (!perf::accepted(Set) || Set->Records.empty())
    return 0;
  checkRoundTrip(*Set);
  for (ClusteringMethod Method :
       {ClusteringMethod::DBSCAN, ClusteringMethod::Naive})
    if (auto Result = analyze(*Set, {Method, /*MinPoints=*/1});
        perf::accepted(Result))
      render(*Result);
  return 0;
}
