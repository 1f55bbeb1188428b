//===- FindingsJSON.cpp - The findings for scripts ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/FindingsJSON.h"
#include "Benchmark/BenchmarkWriter.h"
#include "Views/Format.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace llvm::exegesis;

namespace {

class FindingsWriter {
public:
  FindingsWriter(raw_ostream &OS, const Analysis &Result)
      : J(OS), Result(Result), M(Result.machine()) {}

  void write();

private:
  void number(double Value);
  void number(StringRef Name, std::optional<double> Value);
  /// An array with an object for each of \p Items, which \p Fill fills.
  template <typename Range, typename FillObject>
  void objects(StringRef Name, Range &&Items, FillObject Fill);

  void writeSummary();
  void writeLocation(const Location &Where);
  void writeSpread(StringRef Key, const Spread &Measured);
  void writePoint(const Point &P);
  void writeModel(const ClassModel &Model);
  void writeGroup(const ModeAnalysis &Mode, const Group &G);
  void writeClass(const ModeAnalysis &Mode, const ClassComparison &Class);
  void writeInstability(const ModeAnalysis &Mode, unsigned Cluster,
                        const Instability &Unstable);
  void writeMode(const ModeAnalysis &Mode);

  json::OStream J;
  const Analysis &Result;
  const perf::Machine &M;
};

} // namespace

/// json::OStream would print 0.1 as 0.10000000000000001.
void FindingsWriter::number(double Value) {
  J.rawValue([&](raw_ostream &OS) { OS << Shortest{Value}; });
}

void FindingsWriter::number(StringRef Name, std::optional<double> Value) {
  J.attributeBegin(Name);
  if (Value)
    number(*Value);
  else
    J.value(nullptr);
  J.attributeEnd();
}

template <typename Range, typename FillObject>
void FindingsWriter::objects(StringRef Name, Range &&Items, FillObject Fill) {
  J.attributeArray(Name, [&] {
    for (const auto &Item : Items)
      J.object([&] { Fill(Item); });
  });
}

void FindingsWriter::writeSummary() {
  const Tally &Counts = Result.Counts;
  J.attribute("read", Counts.read());
  J.attribute("matching", Counts.Matching);
  J.attribute("mismatching", Counts.Mismatching);
  J.attribute("unstable", Counts.Unstable);
  J.attribute("errors", Counts.Errors);
  J.attribute("filtered", Counts.Filtered);
  J.attribute("skipped", Counts.Skipped);
  J.attribute("noise", Counts.Noise);
  J.attribute("mismatching_noise", Counts.MismatchingNoise);
}

void FindingsWriter::writeLocation(const Location &Where) {
  J.attribute("file", Where.File);
  J.attribute("line", Where.Line);
}

void FindingsWriter::writeSpread(StringRef Key, const Spread &Measured) {
  J.attribute("key", Key);
  number("measured", Measured.Mean);
  number("min", Measured.Min);
  number("max", Measured.Max);
}

void FindingsWriter::writePoint(const Point &P) {
  J.attribute("opcode", M.instrInfo().getName(P.instruction().getOpcode()));
  J.attributeArray("operands", [&] {
    for (const MCOperand &Operand : P.instruction()) {
      SmallString<32> Text;
      raw_svector_ostream OS(Text);
      writeOperand(OS, Operand, M);
      J.value(Text.str());
    }
  });
  J.attribute("config", StringRef(P.Record->Config));
  writeLocation(P.Record->Where);
  if (P.isMeasured())
    J.attributeArray("values", [&] {
      for (double Value : P.Values)
        number(Value);
    });
  else if (P.hasError())
    J.attribute("error", P.error());
}

void FindingsWriter::writeModel(const ClassModel &Model) {
  auto NameOf = [&](unsigned Resource) {
    return M.schedModel().getProcResource(Resource)->Name;
  };
  J.attribute("latency", Model.Latency);
  number("inverse_throughput", Model.InverseThroughput);
  J.attribute("micro_ops", Model.MicroOps);
  J.attributeObject("resources", [&] {
    for (auto [Resource, Cycles] : Model.Uses)
      number(NameOf(Resource), Cycles);
  });
  J.attributeObject("pressure", [&] {
    for (auto [Resource, Cycles] : enumerate(Model.Pressure))
      if (Cycles && !isResourceGroup(M.schedModel(), Resource))
        number(NameOf(Resource), Cycles);
  });
}

void FindingsWriter::writeGroup(const ModeAnalysis &Mode, const Group &G) {
  J.attribute("cluster", G.Cluster
                             ? json::Value(Mode.FirstClusterId + *G.Cluster)
                             : json::Value(nullptr));
  J.attribute("matches", G.Matches);
  number("distance", G.Distance);
  objects("keys", seq(G.Keys.size()), [&](size_t Index) {
    const KeyComparison &Key = G.Keys[Index];
    writeSpread(Mode.Keys[Index], Key.Measured);
    number("model", Key.Predicted);
    number("difference", Key.difference());
    J.attribute("wrong", Key.Wrong);
  });
  objects("benchmarks", G.Points,
          [&](unsigned Index) { writePoint(Mode.Points[Index]); });
}

void FindingsWriter::writeClass(const ModeAnalysis &Mode,
                                const ClassComparison &Class) {
  J.attribute("id", Class.SchedClass);
  J.attribute("name", StringRef(Class.Name));
  J.attribute("matches", Class.matches());
  if (Class.Model)
    J.attributeObject("model", [&] { writeModel(*Class.Model); });
  else
    J.attribute("model", nullptr);
  objects("groups", Class.Groups, [&](const Group &G) { writeGroup(Mode, G); });
}

void FindingsWriter::writeInstability(const ModeAnalysis &Mode,
                                      unsigned Cluster,
                                      const Instability &Unstable) {
  J.attribute("cluster", Mode.FirstClusterId + Cluster);
  J.attribute("opcode", M.instrInfo().getName(Unstable.Opcode));
  J.attribute("points", Unstable.Points.size());
  objects("keys", seq(Mode.Keys.size()), [&](size_t Index) {
    writeSpread(Mode.Keys[Index], Unstable.Spreads[Index]);
  });
  J.attribute("differing_operands", json::Array(Unstable.DifferingOperands));
  J.attribute("other_instructions_differ", Unstable.OtherInstructionsDiffer);
  J.attribute("initial_values_differ", Unstable.InitialValuesDiffer);
}

void FindingsWriter::writeMode(const ModeAnalysis &Mode) {
  auto WriteClass = [&](const ClassComparison &C) { writeClass(Mode, C); };
  auto WritePoints = [&](StringRef Name, bool (*Wanted)(const Point &)) {
    objects(Name, make_filter_range(Mode.Points, Wanted),
            [&](const Point &P) { writePoint(P); });
  };
  J.attribute("mode", getName(Mode.Mode));
  J.attribute("keys", json::Array(Mode.Keys));
  objects("classes", Mode.Stable, WriteClass);
  objects("unstable_classes", Mode.Unstable, WriteClass);
  objects("unstable_opcodes", Mode.Instabilities, [&](const auto &Entry) {
    writeInstability(Mode, Entry.first, Entry.second);
  });
  WritePoints("errors", [](const Point &P) { return P.hasError(); });
  WritePoints("filtered",
              [](const Point &P) { return P.State == PointState::Filtered; });
}

void FindingsWriter::write() {
  J.object([&] {
    J.attribute("cpu", M.cpu());
    J.attribute("triple", M.triple().str());
    J.attributeObject("summary", [&] { writeSummary(); });
    objects("modes", Result.Modes,
            [&](const ModeAnalysis &Mode) { writeMode(Mode); });
    objects("skipped", Result.Benchmarks.Skipped, [&](const SkippedRecord &S) {
      writeLocation(S.Where);
      J.attribute("reason", S.Reason);
    });
  });
}

void exegesis::writeFindingsJSON(raw_ostream &OS, const Analysis &Result) {
  FindingsWriter(OS, Result).write();
  OS << '\n';
}
