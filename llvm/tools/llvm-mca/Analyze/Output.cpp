//===- Output.cpp - Writing results as they come --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analyze/Output.h"
#include "Views/Documents.h"
#include "Views/JSON.h"
#include "Views/Text.h"

namespace llvm::mca {

static const ViewOptions &viewsOf(const InputReport &Input,
                                  const Options &Opts) {
  return Opts.views(Input.File->CPU->schedModel());
}

/// A timeline without a cycle limit can run to gigabytes.
static bool isTooLargeToHold(const RegionReport &R) {
  return R.Run.Chart &&
         R.Run.Chart->Rows.size() * R.Run.Chart->LastCycle > 1 << 20;
}

namespace {

class TextOutput final : public Output {
public:
  TextOutput(raw_ostream &OS, const Options &Opts)
      : OS(OS), Opts(Opts), Colours(OS.has_colors()),
        ShowsReports(!Opts.isComparison() || Opts.ViewsRequested),
        Reports(Opts.isComparison() ? HeldBackStream : OS) {
    OS.enable_colors(Colours);
  }

  std::string render(const InputReport &Input,
                     const RegionReport &R) const override {
    std::string Text;
    raw_string_ostream Stream(Text);
    Stream.enable_colors(Colours);
    if (ShowsReports && !isTooLargeToHold(R))
      printRegion(Stream, Input, R, viewsOf(Input, Opts));
    return Text;
  }

  void beginInput(const InputReport &Input) override {
    NumHeadings = 0;
    if (Opts.isComparison() && ShowsReports)
      Reports << "\n\n=== " << Input.Name << " ===\n\n";
  }

  void add(const InputReport &Input, const RegionReport &R,
           StringRef Rendered) override {
    if (!ShowsReports)
      return;
    if (R.Source->Titled)
      printRegionHeading(Reports, *R.Source, NumHeadings++);
    if (isTooLargeToHold(R))
      printRegion(Reports, Input, R, viewsOf(Input, Opts));
    Reports << Rendered;
  }

  void finish(const Comparison *Verdicts) override {
    if (Verdicts)
      printComparison(OS, *Verdicts);
    OS << HeldBack;
  }

private:
  raw_ostream &OS;
  const Options &Opts;
  const bool Colours, ShowsReports;
  /// In a comparison, the reports follow the tables.
  std::string HeldBack;
  raw_string_ostream HeldBackStream{HeldBack};
  raw_ostream &Reports;
  unsigned NumHeadings = 0;
};

class JSONOutput final : public Output {
public:
  JSONOutput(raw_ostream &OS, const Options &Opts)
      : OS(OS), J(OS, 2), Opts(Opts) {
    if (!Opts.isComparison())
      return;
    J.objectBegin();
    J.attributeBegin("Inputs");
    J.arrayBegin();
  }

  std::string render(const InputReport &Input,
                     const RegionReport &R) const override {
    return renderRegionJSON(Input, R, viewsOf(Input, Opts),
                            Opts.isComparison() ? 5 : 2);
  }

  void beginInput(const InputReport &Input) override {
    if (Opts.isComparison()) {
      J.objectBegin();
      writeText(J, "Name", Input.Name);
      J.attributeBegin("Report");
    }
    J.objectBegin();
    J.attributeBegin("CodeRegions");
    J.arrayBegin();
  }

  void add(const InputReport &, const RegionReport &,
           StringRef Rendered) override {
    J.rawValue(Rendered);
  }

  void endInput(const InputReport &Input,
                ArrayRef<SkippedLine> Skipped) override {
    J.arrayEnd();
    J.attributeEnd();
    writeReportTrailer(J, Input, viewsOf(Input, Opts), Skipped);
    J.objectEnd();
    if (Opts.isComparison()) {
      J.attributeEnd();
      J.objectEnd();
    }
  }

  void finish(const Comparison *Verdicts) override {
    if (Verdicts) {
      J.arrayEnd();
      J.attributeEnd();
      writeComparison(J, *Verdicts);
      J.objectEnd();
    }
    OS << '\n';
  }

private:
  raw_ostream &OS;
  json::OStream J;
  const Options &Opts;
};

class DocumentOutput final : public Output {
public:
  using Printer = void (*)(raw_ostream &, const Comparison &);
  DocumentOutput(raw_ostream &OS, Printer Print) : OS(OS), Print(Print) {}

  void finish(const Comparison *Verdicts) override { Print(OS, *Verdicts); }

private:
  raw_ostream &OS;
  Printer Print;
};

} // namespace

std::unique_ptr<Output> createOutput(raw_ostream &OS, const Options &Opts) {
  switch (Opts.Format) {
  case OutputFormat::Text:
    return std::make_unique<TextOutput>(OS, Opts);
  case OutputFormat::JSON:
    return std::make_unique<JSONOutput>(OS, Opts);
  case OutputFormat::Markdown:
    return std::make_unique<DocumentOutput>(OS, printMarkdown);
  case OutputFormat::CSV:
    return std::make_unique<DocumentOutput>(OS, printCSV);
  case OutputFormat::HTML:
    return std::make_unique<DocumentOutput>(OS, printHTML);
  }
  llvm_unreachable("every format is covered");
}

} // namespace llvm::mca
