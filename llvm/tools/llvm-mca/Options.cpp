//===- Options.cpp - The command line, as plain data ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Options.h"
#include "Input/Instruments.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/ToolSupport/Version.h"
#include <cmath>

namespace llvm::mca {

/// libLLVM.so has a -threads of its own, for ThinLTO, which must go before ours
/// comes.
[[maybe_unused]] static const bool RemovedLibraryOption = [] {
  cl::Option *Taken = cl::getRegisteredOptions().lookup("threads");
  if (Taken)
    Taken->removeArgument();
  return Taken != nullptr;
}();

static cl::OptionCategory InputCategory("Input Options"),
    ModelCategory("Model Options"), OutputCategory("Output Options"),
    ViewCategory("View Options");

static cl::list<std::string> Files(cl::Positional, cl::desc("<input files>"),
                                   cl::cat(InputCategory));
static cl::opt<std::string>
    TripleName("mtriple",
               cl::desc("Target triple (default: the file's, or the host's)"),
               cl::cat(InputCategory));
static cl::opt<std::string>
    Arch("march", cl::desc("Target architecture; -version lists them"),
         cl::cat(InputCategory));
static cl::opt<std::string> CPUs(
    "mcpu",
    cl::desc("CPU to simulate, or several to compare; -mcpu=help lists them"),
    cl::value_desc("cpu,..."), cl::cat(InputCategory));
static cl::list<std::string>
    Features("mattr", cl::CommaSeparated,
             cl::desc("Features to turn on or off; -mattr=help lists them"),
             cl::value_desc("+a,-b,..."), cl::cat(InputCategory));
static cl::opt<InputFormat> Reader(
    "input-format", cl::desc("How to read the inputs"),
    cl::init(InputFormat::Auto),
    cl::values(clEnumValN(InputFormat::Auto, "auto",
                          "Recognise each by its contents (default)"),
               clEnumValN(InputFormat::Assembly, "asm",
                          "Assembly, such as a compiler's output"),
               clEnumValN(InputFormat::Object, "object",
                          "An object file, executable or shared library"),
               clEnumValN(InputFormat::Listing, "listing",
                          "A disassembler's or profiler's listing"),
               clEnumValN(InputFormat::Hex, "hex",
                          "Machine code in hex, one block a line")),
    cl::cat(InputCategory));
static cl::list<std::string> Functions("function",
                                       cl::desc("Analyse only these functions"),
                                       cl::value_desc("name,..."),
                                       cl::cat(InputCategory));
static cl::opt<bool> Loops("loops",
                           cl::desc("Make a region of each innermost loop"),
                           cl::cat(InputCategory));
static cl::list<std::string>
    Elements("elements-per-iteration",
             cl::desc("Override the inferred count, for all files or for each"),
             cl::value_desc("[name=]n,..."), cl::cat(InputCategory));
enum Skips { SkipNone, SkipUnscheduled, SkipUnparsed, SkipAny };
static cl::opt<Skips>
    Skip("skip-unsupported-instructions",
         cl::desc("What to leave out instead of failing"), cl::init(SkipNone),
         cl::values(clEnumValN(SkipNone, "none", "Nothing (default)"),
                    clEnumValN(SkipUnscheduled, "lack-sched",
                               "Instructions that the CPU's model lacks"),
                    clEnumValN(SkipUnparsed, "parse-failure",
                               "Lines and bytes that are no instruction"),
                    clEnumValN(SkipAny, "any", "Both")),
         cl::cat(InputCategory));
static cl::opt<bool>
    DisableInstruments("disable-im",
                       cl::desc("Ignore instruments such as LLVM-MCA-LATENCY"),
                       cl::cat(InputCategory));

static cl::opt<ModelKind> Model(
    "model",
    cl::desc("How to predict (default: refined for verdicts, else llvm)"),
    cl::values(
        clEnumValN(ModelKind::LLVM, "llvm", "LLVM's scheduling model as it is"),
        clEnumValN(ModelKind::Refined, "refined",
                   "With memory dependencies, fusion and measured figures")),
    cl::cat(ModelCategory));
static cl::opt<std::string>
    ProfileFile("profile",
                cl::desc("Refine with this profile from llvm-exegesis"),
                cl::value_desc("file"), cl::cat(ModelCategory));
static cl::opt<bool>
    Measure("measure",
            cl::desc("Also run each region on this machine and time it"),
            cl::cat(ModelCategory));
static cl::opt<unsigned>
    Iterations("iterations", cl::desc("Iterations to simulate (default 100)"),
               cl::cat(ModelCategory));
static cl::opt<unsigned>
    DispatchWidth("dispatch", cl::desc("Micro-ops dispatched per cycle"),
                  cl::cat(ModelCategory));
static cl::opt<unsigned>
    RegisterFileSize("register-file-size",
                     cl::desc("Physical registers available for renaming"),
                     cl::cat(ModelCategory));
static cl::opt<unsigned> LoadQueueSize("lqueue",
                                       cl::desc("Entries in the load queue"),
                                       cl::cat(ModelCategory));
static cl::opt<unsigned> StoreQueueSize("squeue",
                                        cl::desc("Entries in the store queue"),
                                        cl::cat(ModelCategory));
static cl::opt<bool>
    NoAlias("noalias",
            cl::desc("In LLVM's model, let loads pass stores (default on)"),
            cl::init(true), cl::cat(ModelCategory));
static cl::opt<bool> DisableCustomBehaviour(
    "disable-cb",
    cl::desc("Ignore the target's own hazards and post-processing"),
    cl::cat(ModelCategory));
static cl::opt<unsigned> CallLatency("call-latency", cl::Hidden,
                                     cl::desc("Cycles that a call takes"),
                                     cl::init(100), cl::cat(ModelCategory));
static cl::opt<unsigned>
    MicroOpQueueSize("micro-op-queue-size", cl::Hidden,
                     cl::desc("Entries in a queue before dispatch"),
                     cl::cat(ModelCategory));
static cl::opt<unsigned>
    DecoderThroughput("decoder-throughput", cl::Hidden,
                      cl::desc("Instructions that enter that queue per cycle"),
                      cl::cat(ModelCategory));
static cl::opt<bool> FastForward(
    "fast-forward", cl::Hidden,
    cl::desc("Skip the repeating part of a simulation (default on)"),
    cl::init(true), cl::cat(ModelCategory));
static cl::opt<unsigned>
    Threads("threads", cl::desc("Threads to use (default: one per core)"),
            cl::cat(ModelCategory));

static cl::opt<std::string> OutputFile("o", cl::desc("Write the report here"),
                                       cl::value_desc("file"), cl::init("-"),
                                       cl::cat(OutputCategory));
static cl::opt<OutputFormat> Format(
    "format", cl::desc("The report's format"), cl::init(OutputFormat::Text),
    cl::values(
        clEnumValN(OutputFormat::Text, "text", "For a terminal (default)"),
        clEnumValN(OutputFormat::JSON, "json",
                   "For scripts, and as a saved baseline"),
        clEnumValN(OutputFormat::Markdown, "markdown", "For a pull request"),
        clEnumValN(OutputFormat::CSV, "csv", "A row per region and input"),
        clEnumValN(OutputFormat::HTML, "html", "One self-contained page")),
    cl::cat(OutputCategory));
static cl::opt<bool> JSON("json", cl::desc("The same as -format=json"),
                          cl::cat(OutputCategory));
static cl::opt<std::string> FailIfSlower(
    "fail-if-slower",
    cl::desc("Exit with 2 if a region is this much slower than the baseline's"),
    cl::value_desc("percent"), cl::cat(OutputCategory));
static cl::opt<int>
    Syntax("output-asm-variant",
           cl::desc("Print in this syntax (x86: 0 is AT&T, 1 is Intel)"),
           cl::init(-1), cl::cat(OutputCategory));
static cl::opt<bool> HexImmediates("print-imm-hex",
                                   cl::desc("Print immediates in hex"),
                                   cl::cat(OutputCategory));

static cl::opt<bool> Explain("explain", cl::desc("Say what limits each region"),
                             cl::cat(ViewCategory));
static cl::opt<bool> AllViews("all-views",
                              cl::desc("Show every view and all statistics"),
                              cl::cat(ViewCategory));
static cl::opt<bool> AllStats("all-stats",
                              cl::desc("Show the four kinds of statistics"),
                              cl::cat(ViewCategory));
static cl::opt<bool> SummaryView("summary-view",
                                 cl::desc("Show the summary (default on)"),
                                 cl::init(true), cl::cat(ViewCategory));
static cl::opt<bool>
    InfoView("instruction-info",
             cl::desc("Show each instruction's figures (default on)"),
             cl::init(true), cl::cat(ViewCategory));
static cl::opt<bool>
    PressureView("resource-pressure",
                 cl::desc("Show the use of each resource (default on)"),
                 cl::init(true), cl::cat(ViewCategory));
static cl::opt<bool>
    BottleneckView("bottleneck-analysis",
                   cl::desc("Show why the back end fell behind"),
                   cl::cat(ViewCategory));
static cl::opt<bool> DispatchStats("dispatch-stats",
                                   cl::desc("Show dispatch stalls and rates"),
                                   cl::cat(ViewCategory));
static cl::opt<bool> SchedulerStats("scheduler-stats",
                                    cl::desc("Show issue rates and queue use"),
                                    cl::cat(ViewCategory));
static cl::opt<bool>
    RetireStats("retire-stats",
                cl::desc("Show retire rates and reorder buffer use"),
                cl::cat(ViewCategory));
static cl::opt<bool>
    RegisterFileStats("register-file-stats",
                      cl::desc("Show the use of physical registers"),
                      cl::cat(ViewCategory));
static cl::opt<bool>
    TimelineView("timeline", cl::desc("Show the timeline and the wait times"),
                 cl::cat(ViewCategory));
static cl::opt<unsigned>
    TimelineIterations("timeline-max-iterations",
                       cl::desc("Iterations in the timeline (default 10)"),
                       cl::cat(ViewCategory));
static cl::opt<unsigned>
    TimelineCycles("timeline-max-cycles",
                   cl::desc("Cycles in the timeline (default 80; 0 for all)"),
                   cl::init(80), cl::cat(ViewCategory));
static cl::opt<bool>
    ShowEncoding("show-encoding",
                 cl::desc("Add encodings to the instruction info"),
                 cl::cat(ViewCategory));
static cl::opt<bool>
    ShowBarriers("show-barriers",
                 cl::desc("Add memory barriers to the instruction info"),
                 cl::cat(ViewCategory));
static cl::opt<TableKind> Tables(
    "instruction-tables", cl::ValueOptional,
    cl::desc("Show the model's figures without simulating"),
    cl::init(TableKind::None),
    cl::values(clEnumValN(TableKind::None, "none", "Simulate (default)"),
               clEnumValN(TableKind::Normal, "normal",
                          "Instruction info and resource pressure"),
               clEnumValN(TableKind::Normal, "", ""),
               clEnumValN(TableKind::Full, "full",
                          "Also bypass latencies, resources and opcode names")),
    cl::cat(ViewCategory));

static constexpr unsigned MaxThreads = 1024;

static bool cameAfter(const cl::Option &A, const cl::Option &B) {
  return A.getNumOccurrences() &&
         (!B.getNumOccurrences() || A.getPosition() > B.getPosition());
}

static ViewOptions readViews(bool OutOfOrder) {
  auto Covered = [](const cl::opt<bool> &View,
                    const cl::opt<bool> &Blanket) -> bool {
    return cameAfter(Blanket, View) ? Blanket : View;
  };
  const cl::opt<bool> &AnyStats =
      cameAfter(AllViews, AllStats) ? AllViews : AllStats;
  ViewOptions Views;
  Views.Tables = Tables;
  Views.InstructionInfo = Covered(InfoView, AllViews);
  Views.Pressure = Covered(PressureView, AllViews);
  Views.Encodings = ShowEncoding;
  Views.Barriers = ShowBarriers;
  Views.Summary = Tables == TableKind::None && Covered(SummaryView, AllViews);
  if (Tables != TableKind::None)
    return Views;
  Views.Explanation = Explain;
  Views.Timeline = Covered(TimelineView, AllViews);
  Views.Dispatch = Covered(DispatchStats, AnyStats);
  Views.Scheduling = Covered(SchedulerStats, AnyStats);
  Views.RegisterFiles = Covered(RegisterFileStats, AnyStats);
  Views.Bottlenecks =
      OutOfOrder ? Covered(BottleneckView, AllViews) : BottleneckView;
  Views.Retire = OutOfOrder ? Covered(RetireStats, AnyStats) : RetireStats;
  return Views;
}

/// A C++ name may have commas inside its brackets.
static void splitNames(StringRef List, std::vector<std::string> &Names) {
  int Depth = 0;
  Names.emplace_back();
  for (char C : List) {
    Depth += (C == '(' || C == '<') - (C == ')' || C == '>');
    if (C == ',' && Depth <= 0)
      Names.emplace_back();
    else if (C != ' ' || !Names.back().empty())
      Names.back() += C;
  }
}

static std::optional<double> parseAmount(StringRef Text) {
  double Value;
  return !Text.trim().getAsDouble(Value) && std::isfinite(Value) && Value >= 0
             ? std::optional(Value)
             : std::nullopt;
}

static Error readElements(Options &Result) {
  for (StringRef Text : Elements) {
    size_t Equals = Text.rfind('=');
    ElementOverride Override{
        Equals == StringRef::npos ? "" : Text.take_front(Equals).str()};
    for (StringRef Count : split(Text.substr(Equals + 1), ','))
      Override.Counts.push_back(parseAmount(Count).value_or(-1));
    if (any_of(Override.Counts,
               [](double Count) { return Count && Count < 1e-6; }) ||
        (Override.Counts.size() != 1 &&
         Override.Counts.size() != Result.Files.size()))
      return createStringError(
          "-elements-per-iteration=" + Text +
          ": give one positive number, or one for each file");
    Result.Elements.push_back(std::move(Override));
  }
  return Error::success();
}

static Error readInputOptions(Options &Result) {
  Result.Files = Files.empty() ? std::vector<std::string>{"-"} : Files;
  if (count(Result.Files, "-") > 1)
    return createStringError("standard input can be only one of the inputs");
  if (CPUs.getNumOccurrences()) {
    splitNames(CPUs, Result.CPUs);
    if (is_contained(Result.CPUs, ""))
      return createStringError(
          "-mcpu needs the name of a CPU; -mcpu=help lists them, and "
          "-mcpu=native is this machine's");
  }
  for (StringRef List : Functions)
    splitNames(List, Result.Functions);
  if (is_contained(Result.Functions, ""))
    return createStringError("-function needs the name of a function");
  Result.Input = {{TripleName, "", join(Features, ","), Arch},
                  Reader,
                  Skip == SkipUnparsed || Skip == SkipAny,
                  !DisableInstruments};
  Result.SkipUnsupported = Skip == SkipUnscheduled || Skip == SkipAny;
  Result.Loops = Loops;
  return readElements(Result);
}

static Error readModelOptions(Options &Result) {
  for (auto [Option, Limit] : {std::pair(&CallLatency, MaxLatency),
                               {&MicroOpQueueSize, MaxQueueSize},
                               {&DispatchWidth, MaxQueueSize}})
    if (*Option > Limit)
      return createStringError("-" + Option->ArgStr + " exceeds the limit of " +
                               Twine(Limit));
  if (Model.getNumOccurrences())
    Result.Model = Model;
  if (ProfileFile.getNumOccurrences() && ProfileFile.empty())
    return createStringError(
        "-profile needs a file; llvm-exegesis -mode=profile writes one");
  if (cameAfter(ProfileFile, Model))
    Result.Model = ModelKind::Refined;
  Result.ProfileFile = ProfileFile;
  Result.CallLatency = CallLatency;
  Result.Pipeline = {DispatchWidth,  RegisterFileSize,        LoadQueueSize,
                     StoreQueueSize, MicroOpQueueSize,        DecoderThroughput,
                     NoAlias,        !DisableCustomBehaviour, FastForward};
  if (Iterations)
    Result.Simulation.Iterations = Iterations;
  if (TimelineIterations)
    Result.Simulation.TimelineIterations = TimelineIterations;
  Result.Simulation.TimelineCycles = TimelineCycles;
  Result.Measure = Measure;
  Result.Threads = std::min<unsigned>(Threads, MaxThreads);
  return Error::success();
}

static Error readOutputOptions(Options &Result) {
  Result.OutputFile = OutputFile.empty() ? "-" : OutputFile.getValue();
  Result.Format = Format;
  if (cameAfter(JSON, Format) && (JSON || Format == OutputFormat::JSON))
    Result.Format = JSON ? OutputFormat::JSON : OutputFormat::Text;
  Result.OutOfOrderViews = readViews(true);
  Result.InOrderViews = readViews(false);
  for (const cl::opt<bool> *View :
       {&Explain, &AllViews, &AllStats, &SummaryView, &InfoView, &PressureView,
        &BottleneckView, &DispatchStats, &SchedulerStats, &RetireStats,
        &RegisterFileStats, &TimelineView, &ShowEncoding, &ShowBarriers})
    Result.ViewsRequested |= View->getNumOccurrences() && *View;
  if (Syntax >= 0)
    Result.Syntax = Syntax;
  Result.HexImmediates = HexImmediates;

  if (Tables != TableKind::None && (Result.needsTable() || Explain || Measure))
    return createStringError(
        "-instruction-tables simulates nothing, so it takes one input, as text "
        "or JSON, without -explain or -measure");
  if (!FailIfSlower.getNumOccurrences())
    return Error::success();
  Result.FailIfSlower = parseAmount(StringRef(FailIfSlower).rtrim('%'));
  if (!Result.FailIfSlower)
    return createStringError(
        "-fail-if-slower needs a percentage of 0 or more, not '" +
        FailIfSlower + "'");
  if (!Result.isComparison())
    return createStringError(
        "-fail-if-slower needs a baseline and something to compare with it");
  return Error::success();
}

Expected<Options> parseOptions(int argc, char **argv) {
  cl::HideUnrelatedOptions(
      {&InputCategory, &ModelCategory, &OutputCategory, &ViewCategory});
  cl::SetVersionPrinter(perf::printVersion);
  cl::ParseCommandLineOptions(
      argc, argv,
      "predicts how fast machine code runs, and compares versions of it\n");
  Options Result;
  for (auto *Read : {readInputOptions, readModelOptions, readOutputOptions})
    if (Error E = Read(Result))
      return std::move(E);
  return Result;
}

} // namespace llvm::mca
