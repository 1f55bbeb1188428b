//===- ClusterCSV.cpp - The clusters as a table ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Disassembling the snippets is nearly all of the work, so batches of rows are
// rendered in parallel.
//
//===----------------------------------------------------------------------===//

#include "Views/ClusterCSV.h"
#include "Views/Format.h"
#include "Views/SnippetPrinter.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Parallel.h"
#include "llvm/ToolSupport/CSV.h"

using namespace llvm;
using namespace llvm::exegesis;

namespace {

struct Row {
  /// Null for the gap that ends a cluster.
  const Point *Member = nullptr;
  unsigned ClusterId = 0;
  /// The number of value columns that belong to earlier modes.
  unsigned FirstColumn = 0;
};

struct Table {
  std::vector<std::string> ValueColumns;
  std::vector<Row> Rows;
};

} // namespace

static Table layOut(const Analysis &Result) {
  Table Layout;
  StringSet<> KeysOfEarlierModes;
  for (const ModeAnalysis &Mode : Result.Modes) {
    unsigned FirstColumn = Layout.ValueColumns.size();
    // Even a table without rows names what its first record measures.
    std::vector<StringRef> Keys = Mode.Clusters.empty()
                                      ? listKeys(*Mode.Points.front().Record)
                                      : Mode.Axes;
    for (StringRef Key : Keys)
      Layout.ValueColumns.push_back(KeysOfEarlierModes.contains(Key)
                                        ? (getName(Mode.Mode) + ":" + Key).str()
                                        : Key.str());
    KeysOfEarlierModes.insert_range(Keys);

    unsigned ClusterId = Mode.FirstClusterId;
    for (const Cluster &C : Mode.Clusters) {
      for (unsigned Index : C.Points)
        Layout.Rows.push_back({&Mode.Points[Index], ClusterId, FirstColumn});
      Layout.Rows.emplace_back();
      ++ClusterId;
    }
  }
  return Layout;
}

static Error renderRows(ArrayRef<Row> Rows, size_t NumValueColumns,
                        const perf::Machine &M, std::string &Text) {
  Expected<SnippetPrinter> Snippets = SnippetPrinter::create(M);
  if (!Snippets)
    return Snippets.takeError();
  raw_string_ostream OS(Text);
  for (auto [Member, ClusterId, FirstColumn] : Rows) {
    if (!Member) {
      OS << "\n\n";
      continue;
    }
    std::optional<StringRef> Snippet =
        Snippets->print(Member->Record->AssembledSnippet);
    if (!Snippet)
      return createStringError(Member->Record->Where.str() +
                               ": LLVM cannot disassemble this record's "
                               "assembled_snippet; remove it");
    perf::writeCSVText(OS << ClusterId << ',', *Snippet);
    perf::writeCSVText(OS << ',', Member->Record->Config);
    OS << ',' << getClassName(M, Member->SchedClass)
       << std::string(FirstColumn, ',');
    for (double Value : Member->Coordinates)
      OS << ',' << Fixed{Value};
    OS << std::string(
              NumValueColumns - FirstColumn - Member->Coordinates.size(), ',')
       << '\n';
  }
  return Error::success();
}

Error exegesis::writeClusterCSV(raw_ostream &OS, const Analysis &Result) {
  // A wave of batches is written out before the next, to bound the memory.
  constexpr size_t RowsPerBatch = 128, BatchesPerWave = 64;

  Table Layout = layOut(Result);
  OS << "cluster_id,opcode_name,config,sched_class";
  for (StringRef Column : Layout.ValueColumns)
    perf::writeCSVText(OS << ',', Column);
  OS << '\n';

  struct Batch {
    ArrayRef<Row> Rows;
    std::string Text;
    std::optional<std::string> Failure;
  };
  for (ArrayRef<Row> Left = Layout.Rows; !Left.empty();) {
    std::vector<Batch> Wave;
    while (!Left.empty() && Wave.size() != BatchesPerWave) {
      Wave.push_back({Left.take_front(RowsPerBatch)});
      Left = Left.drop_front(Wave.back().Rows.size());
    }
    parallelForEach(Wave, [&](Batch &B) {
      if (Error E = renderRows(B.Rows, Layout.ValueColumns.size(),
                               Result.machine(), B.Text))
        B.Failure = toString(std::move(E));
    });
    for (const Batch &B : Wave) {
      if (B.Failure)
        return createStringError(*B.Failure);
      OS << B.Text;
    }
  }
  return Error::success();
}
