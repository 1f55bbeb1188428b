//===- ClassList.cpp - The report's list of classes -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each class is a closed <details>, which a browser need not lay out. That
// keeps a page of tens of thousands of benchmarks quick.
//
//===----------------------------------------------------------------------===//

#include "Views/ClassList.h"
#include "Benchmark/BenchmarkWriter.h"
#include "Views/Format.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Page/Page.h"
#include <cmath>

using namespace llvm;
using namespace llvm::exegesis;
using perf::Escaped;

std::string exegesis::getAnchor(const ModeAnalysis &Mode,
                                const ClassComparison &Class) {
  return (getName(Mode.Mode) + "-" + Twine(Class.SchedClass)).str();
}

void exegesis::writeLocation(raw_ostream &OS, const Analysis &Result,
                             const Location &Where) {
  if (Result.Benchmarks.FileNames.size() > 1)
    OS << Escaped{Where.str()};
  else
    OS << "line " << Where.Line;
}

namespace {

class ClassListWriter {
public:
  ClassListWriter(raw_ostream &OS, const Analysis &Result,
                  const ModeAnalysis &Mode, bool ShowUnstable)
      : OS(OS), Result(Result), M(Result.machine()), Mode(Mode),
        ShowUnstable(ShowUnstable) {}

  void writeClasses();
  void writeOtherNoise();

private:
  /// Null for a stable group.
  const Instability *getInstability(const Group &G) const;

  void writeColumnHeadings();
  void writeHeadline(const ClassComparison &Class);
  void writeBenchmark(const Point &P, unsigned Key,
                      ArrayRef<unsigned> MarkedOperands = {});
  void writeInstability(const Instability &Unstable);
  void writeCell(const KeyComparison &Key);
  void writeGroup(const Group &G);
  void writeModel(const ClassModel &Model);
  void writeClass(const ClassComparison &Class, bool Open);

  raw_ostream &OS;
  const Analysis &Result;
  const perf::Machine &M;
  const ModeAnalysis &Mode;
  bool ShowUnstable;
};

} // namespace

const Instability *ClassListWriter::getInstability(const Group &G) const {
  return ShowUnstable ? &Mode.Instabilities.at(*G.Cluster) : nullptr;
}

void ClassListWriter::writeColumnHeadings() {
  OS << "<div class='row headings'><button>Class</button>"
        "<button>Points</button><button>Measured</button>"
        "<button>Model</button><button>Difference</button><button>"
     << (ShowUnstable ? "Spread" : "Ratio") << "</button></div>\n";
}

/// The line that stands for a class: the worst key of its worst group. The
/// script sorts by data-sort.
void ClassListWriter::writeHeadline(const ClassComparison &Class) {
  const Group &Worst = Class.worst();
  const KeyComparison &Key = Worst.Keys[Worst.WorstKey];
  auto Column = [&](double SortKey, StringRef Style = "") -> raw_ostream & {
    return OS << "</span><span class='num " << Style
              << "' data-sort=" << Shortest{SortKey} << '>';
  };
  size_t Points = 0;
  double Widest = 0;
  for (const Group &G : Class.Groups) {
    if (const Instability *Unstable = getInstability(G))
      Widest = std::max(Widest, Unstable->widest().width());
    if (ShowUnstable || !G.Matches)
      Points += G.Points.size();
  }

  OS << "<summary class=row><span><code>" << Class.Name << "</code>";
  Column(Points) << Points;
  Column(Key.Measured.Mean);
  if (Mode.Keys.size() > 1)
    OS << "<small>" << Escaped{Mode.Keys[Worst.WorstKey]} << "</small> ";
  OS << Fixed{Key.Measured.Mean};
  if (Key.Predicted) {
    Column(*Key.Predicted) << Fixed{*Key.Predicted};
    Column(std::abs(*Key.difference()), Key.Wrong ? "wrong" : "")
        << Fixed{*Key.difference(), /*Signed=*/true};
  } else {
    Column(-1, "wrong") << "none";
    Column(-1);
  }

  double Ratio = Key.Measured.Mean / Key.Predicted.value_or(0);
  if (ShowUnstable)
    Column(Widest) << Fixed{Widest};
  else if (std::isfinite(Ratio))
    Column(Ratio) << Fixed{Ratio} << "&times;";
  else
    Column(-1);
  OS << "</span></summary>\n";
}

void ClassListWriter::writeBenchmark(const Point &P, unsigned Key,
                                     ArrayRef<unsigned> MarkedOperands) {
  const StoredBenchmark &Record = *P.Record;
  writeLocation(OS << "<li title=\"", Result, Record.Where);
  OS << "\"><b>" << M.instrInfo().getName(P.instruction().getOpcode())
     << "</b>";
  for (auto [Index, Operand] : enumerate(P.instruction())) {
    bool Marked = is_contained(MarkedOperands, Index);
    writeOperand(OS << (Marked ? " <mark>" : " "), Operand, M);
    OS << (Marked ? "</mark>" : "");
  }
  if (Record.Instructions.size() > 1)
    OS << " (and " << Record.Instructions.size() - 1 << " more)";
  if (!Record.Config.empty())
    OS << " <q>" << Escaped{Record.Config} << "</q>";
  OS << " <i>" << Fixed{P.Values[Key]} << "</i></li>\n";
}

void ClassListWriter::writeInstability(const Instability &Unstable) {
  OS << "<p class=spread>This opcode's "
     << Counted{Unstable.Points.size(), "benchmark"} << " spread from "
     << Fixed{Unstable.widest().Min} << " to " << Fixed{Unstable.widest().Max};
  if (Mode.Keys.size() > 1)
    OS << " on " << Escaped{Mode.Keys[Unstable.WidestKey]};

  SmallVector<std::string> Causes;
  for (unsigned Index : Unstable.DifferingOperands)
    Causes.push_back("operand " + utostr(Index + 1));
  if (Unstable.OtherInstructionsDiffer)
    Causes.push_back("the other instructions");
  if (Unstable.InitialValuesDiffer)
    Causes.push_back("initial register values");
  if (Causes.empty())
    OS << ", though their instructions are the same.</p>";
  else
    OS << ". They differ in " << join(Causes, ", ") << ".</p>";
}

void ClassListWriter::writeCell(const KeyComparison &Key) {
  OS << (Key.Wrong ? "<td class='num wrong'>" : "<td class=num>")
     << Fixed{Key.Measured.Mean};
  if (Key.Wrong && Key.Predicted)
    OS << "<br><b>" << Fixed{*Key.difference(), /*Signed=*/true} << "</b>";
  if (constexpr double Visible = 0.005; Key.Measured.width() >= Visible)
    OS << "<br><small>" << Fixed{Key.Measured.Min} << "&ndash;"
       << Fixed{Key.Measured.Max} << "</small>";
}

void ClassListWriter::writeGroup(const Group &G) {
  OS << "<tr><td>";
  if (G.Cluster)
    OS << Mode.FirstClusterId + *G.Cluster;
  else
    OS << "noise";
  const Instability *Unstable = getInstability(G);
  OS << "<td><ul>\n";
  for (unsigned Index : G.Points) {
    if (Unstable)
      writeBenchmark(Mode.Points[Index], Unstable->WidestKey,
                     Unstable->DifferingOperands);
    else
      writeBenchmark(Mode.Points[Index], G.WorstKey);
  }
  OS << "</ul>";
  if (Unstable)
    writeInstability(*Unstable);
  for (const KeyComparison &Key : G.Keys)
    writeCell(Key);
  OS << '\n';
}

void ClassListWriter::writeModel(const ClassModel &Model) {
  auto NameOf = [&](unsigned Resource) {
    return M.schedModel().getProcResource(Resource)->Name;
  };
  OS << "<p class=note>Model: latency " << Model.Latency
     << ", inverse throughput " << Fixed{Model.InverseThroughput} << ", "
     << Counted{Model.MicroOps, "micro-op"} << '.';
  if (Mode.Mode == BenchmarkMode::Latency &&
      Model.Latency < Model.InverseThroughput)
    OS << " Even if the model is right, a chain cannot measure less than the "
          "inverse throughput.";
  if (Model.Uses.empty()) {
    OS << "</p>";
    return;
  }
  OS << " Resource cycles: ";
  ListSeparator UseSeparator, UnitSeparator;
  for (auto [Resource, Cycles] : Model.Uses)
    OS << UseSeparator << NameOf(Resource) << "&nbsp;" << Shortest{Cycles};
  OS << ". Idealized pressure: ";
  for (auto [Resource, Cycles] : enumerate(Model.Pressure))
    if (Cycles && !isResourceGroup(M.schedModel(), Resource))
      OS << UnitSeparator << NameOf(Resource) << "&nbsp;" << Fixed{Cycles};
  OS << ".</p>";
}

void ClassListWriter::writeClass(const ClassComparison &Class, bool Open) {
  OS << "<details class=class id=" << getAnchor(Mode, Class)
     << (Open ? " open>" : ">");
  writeHeadline(Class);
  OS << "<div>";
  if (!Class.matches())
    OS << "<p>This class contains instructions whose performance "
          "characteristics do not match that of LLVM.</p>\n";
  OS << "<table><thead><tr><th>Cluster<th>Benchmarks";
  for (StringRef Key : Mode.Keys)
    OS << "<th class=num>" << Escaped{Key};
  OS << "<tr class=model><td><td>Model";
  for (const KeyComparison &Key : Class.worst().Keys) {
    OS << "<td class=num>";
    if (Key.Predicted)
      OS << Fixed{*Key.Predicted};
    else
      OS << "none";
  }
  OS << "<tbody>\n";
  for (const Group &G : Class.Groups)
    writeGroup(G);
  OS << "</table>";
  if (Class.Model)
    writeModel(*Class.Model);
  else
    OS << "<p class=note>The model does not describe this class.</p>";
  OS << "</div></details>\n";
}

void ClassListWriter::writeClasses() {
  constexpr size_t MaxOpenClasses = 8;
  // The listed classes come first.
  ArrayRef<ClassComparison> Listed =
      Mode.classes(ShowUnstable).take_while([&](const ClassComparison &Class) {
        return isListed(Class, ShowUnstable);
      });
  if (Listed.empty())
    return;
  OS << "<div class=list><p><input type=search aria-label=Filter "
        "placeholder='Filter by class, opcode, operand or config'> "
        "<output class=note></output></p>\n";
  writeColumnHeadings();
  OS << "<div class=classes>\n";
  for (const ClassComparison &Class : Listed)
    writeClass(Class, /*Open=*/Listed.size() <= MaxOpenClasses);
  OS << "</div></div>\n";
}

void ClassListWriter::writeOtherNoise() {
  std::vector<const Group *> Noise;
  for (const ClassComparison &Class : Mode.Stable)
    for (const Group &G : Class.Groups)
      if (!G.Cluster && Class.matches())
        Noise.push_back(&G);
  if (Noise.empty())
    return;
  OS << "<details class=other-noise><summary>"
     << Counted{Noise.size(), "noise point"}
     << " in classes that match</summary><ul>\n";
  for (const Group *G : Noise)
    writeBenchmark(Mode.Points[G->Points.front()], G->WorstKey);
  OS << "</ul></details>\n";
}

void exegesis::writeClassList(raw_ostream &OS, const Analysis &Result,
                              const ModeAnalysis &Mode, bool ShowUnstable) {
  ClassListWriter Writer(OS, Result, Mode, ShowUnstable);
  Writer.writeClasses();
  if (!ShowUnstable)
    Writer.writeOtherNoise();
}
