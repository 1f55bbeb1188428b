//===- ReportPage.cpp - The inconsistency report --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/ReportPage.h"
#include "Views/ClassList.h"
#include "Views/Format.h"
#include "Views/ModelPlot.h"
#include "Views/ReportAssets.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Page/Page.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace llvm::exegesis;
using perf::Escaped;

static constexpr StringLiteral JSONOption =
    "<code>-analysis-json-output-file</code>";
static constexpr StringLiteral UnstableOption =
    "<code>-analysis-display-unstable-clusters</code>";

static void writeSettings(raw_ostream &OS, const Analysis &Result) {
  const AnalysisSettings &Settings = Result.Settings;
  OS << "<p class=note>" << Escaped{Result.machine().triple().str()}
     << " &middot; ";
  if (Settings.Method == ClusteringMethod::Naive)
    OS << "a cluster for each opcode and class";
  else
    OS << "clusters of at least " << Counted{Settings.MinPoints, "point"};
  OS << format(", epsilon %g &middot; a mismatch is over %g from the model",
               Settings.ClusteringEpsilon, Settings.InconsistencyEpsilon)
     << "</p>\n";
}

static void writeCounts(raw_ostream &OS, const Tally &Counts,
                        bool ShowUnstable) {
  auto Count = [&](size_t Number, StringRef What, StringRef Style,
                   const Twine &HowToSee) {
    OS << "<tr><td class='num " << (Number ? Style : "note") << "'>" << Number
       << "<th>" << What << "<td class=note>" << HowToSee << '\n';
  };
  std::string Listed = "Listed below.";
  std::string Stable =
      ShowUnstable ? "Listed without " + UnstableOption.str() + "." : Listed;
  std::string Unstable =
      ShowUnstable ? Listed : "Listed with " + UnstableOption.str() + ".";
  StringRef LeftOut = "<a href=#left-out>See the reasons.</a>";

  OS << "<table class=counts>\n";
  Count(Counts.read(), "points read", "", JSONOption + " names them all.");
  Count(Counts.Matching, "matching", "good",
        "Their clusters agree with the model. Named in the JSON file.");
  Count(Counts.Mismatching, "mismatching", "bad",
        "Their clusters disagree with the model. " + Stable);
  Count(Counts.Unstable, "unstable", "warn",
        "One opcode's benchmarks disagree with each other. " + Unstable);
  Count(Counts.Noise, "noise", "",
        "In no cluster, so compared one by one and counted above: " +
            Twine(Counts.MismatchingNoise) + " mismatching. " + Stable);
  Count(Counts.Errors, "errors", "warn",
        "Could not be measured. " + (Counts.Errors ? LeftOut : ""));
  if (Counts.Skipped)
    Count(Counts.Skipped, "skipped", "warn", "Could not be used. " + LeftOut);
  if (Counts.Filtered)
    Count(Counts.Filtered, "filtered", "",
          "Left out by <code>-analysis-filter</code>.");
  OS << "</table>\n";
}

static void writeMode(raw_ostream &OS, const Analysis &Result,
                      const ModeAnalysis &Mode, bool ShowUnstable) {
  OS << "<section><h2>" << getName(Mode.Mode) << ": ";
  if (ShowUnstable)
    OS << Counted{Mode.Instabilities.size(), "unstable opcode"};
  else
    OS << Mode.countMismatchingClasses(ShowUnstable) << " of "
       << Counted{Mode.Stable.size(), "class"} << " mismatching";
  OS << "</h2>\n";
  writeModelPlot(OS, Mode, ShowUnstable);
  writeClassList(OS, Result, Mode, ShowUnstable);
  OS << "</section>\n";
}

/// Counts the records with errors and the skipped ones, by reason.
static void writeLeftOut(raw_ostream &OS, const Analysis &Result) {
  constexpr size_t MaxReasons = 200, MaxLocations = 3;
  MapVector<StringRef, std::vector<Location>> ByReason;
  for (const ModeAnalysis &Mode : Result.Modes)
    for (const Point &P : Mode.Points)
      if (P.hasError())
        ByReason[P.error()].push_back(P.Record->Where);
  for (const SkippedRecord &Skipped : Result.Benchmarks.Skipped)
    ByReason[Skipped.Reason].push_back(Skipped.Where);
  auto Reasons = ByReason.takeVector();
  if (Reasons.empty())
    return;
  stable_sort(Reasons, [](const auto &A, const auto &B) {
    return A.second.size() > B.second.size();
  });

  OS << "<h2 id=left-out>Left out</h2><table class=reasons>"
        "<tr><th class=num>Points<th>Reason<th>First seen\n";
  for (const auto &[Reason, Places] :
       ArrayRef(Reasons).take_front(MaxReasons)) {
    OS << "<tr><td class=num>" << Places.size() << "<td>" << Escaped{Reason}
       << "<td class=note>";
    ListSeparator Comma;
    for (const Location &Where : ArrayRef(Places).take_front(MaxLocations))
      writeLocation(OS << Comma, Result, Where);
    OS << '\n';
  }
  OS << "</table><p class=note>";
  if (Reasons.size() > MaxReasons)
    OS << "And " << Counted{Reasons.size() - MaxReasons, "rarer reason"}
       << ". ";
  OS << JSONOption << " lists each of these records.</p>\n";
}

void exegesis::writeReportPage(raw_ostream &OS, const Analysis &Result,
                               bool ShowUnstable) {
  perf::beginPage(OS,
                  (Result.machine().cpu() +
                   (ShowUnstable ? ": unstable opcodes"
                                 : ": measurements against LLVM's model"))
                      .str(),
                  ReportStyle);
  writeSettings(OS, Result);
  writeCounts(OS, Result.Counts, ShowUnstable);
  for (const ModeAnalysis &Mode : Result.Modes)
    writeMode(OS, Result, Mode, ShowUnstable);
  writeLeftOut(OS, Result);
  perf::endPage(OS, ReportScript);
}
