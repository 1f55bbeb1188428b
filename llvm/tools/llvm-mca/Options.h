//===- Options.h - The command line, as plain data ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OPTIONS_H
#define OPTIONS_H

#include "Input/Input.h"

#include "Report/Verdict.h"
#include "Simulate/Simulate.h"
#include "Views/ViewOptions.h"

namespace llvm::mca {

enum class OutputFormat { Text, JSON, Markdown, CSV, HTML };

/// One use of -elements-per-iteration.
struct ElementOverride {
  /// A region or function; empty for all.
  std::string Name;
  /// One for every file, or one each. Zero leaves the inferred count.
  std::vector<double> Counts;
};

struct Options {
  std::vector<std::string> Files;
  /// Empty if none is named.
  std::vector<std::string> CPUs;
  InputOptions Input;
  std::vector<std::string> Functions;
  bool Loops = false;
  std::vector<ElementOverride> Elements;
  bool SkipUnsupported = false;

  std::optional<ModelKind> Model;
  std::string ProfileFile;
  unsigned CallLatency = 0;
  PipelineSettings Pipeline;
  /// Its limits; what to collect follows from the views.
  SimulationRequest Simulation;
  bool Measure = false;
  std::optional<double> FailIfSlower;
  unsigned Threads = 0;

  std::string OutputFile;
  OutputFormat Format = OutputFormat::Text;
  ViewOptions OutOfOrderViews, InOrderViews;
  /// A comparison in text shows each input's report only on request.
  bool ViewsRequested = false;
  std::optional<unsigned> Syntax;
  bool HexImmediates = false;

  bool isComparison() const { return Files.size() > 1 || CPUs.size() > 1; }
  /// Whether the output is built on a table of verdicts.
  bool needsTable() const {
    return isComparison() ||
           (Format != OutputFormat::Text && Format != OutputFormat::JSON);
  }
  const ViewOptions &views(const MCSchedModel &CPU) const {
    return CPU.isOutOfOrder() ? OutOfOrderViews : InOrderViews;
  }

  ModelKind reportModel() const { return Model.value_or(ModelKind::LLVM); }
  /// Absent if no verdict is wanted.
  std::optional<ModelKind> verdictModel() const {
    if (isComparison() || OutOfOrderViews.Explanation)
      return Model.value_or(ModelKind::Refined);
    return needsTable() ? std::optional(reportModel()) : std::nullopt;
  }
};

/// Exits after -help, -version or an option that it cannot parse.
Expected<Options> parseOptions(int argc, char **argv);

} // namespace llvm::mca

#endif // OPTIONS_H
