//===- MeasureOptions.cpp - The options of the measuring modes ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MeasureOptions.h"

using namespace llvm;
using namespace llvm::exegesis;

cl::OptionCategory &exegesis::getMeasureCategory() {
  static cl::OptionCategory Category("llvm-exegesis benchmark options");
  return Category;
}

static const cl::cat Category(getMeasureCategory());
static const RunnerOptions Defaults;

static cl::opt<int>
    OpcodeIndex("opcode-index", Category,
                cl::desc("The opcode to measure, by number, or -1 for all"));

static cl::list<std::string>
    OpcodeNames("opcode-name", cl::CommaSeparated, cl::value_desc("name,..."),
                Category, cl::desc("The opcodes to measure, by name"));

static cl::opt<std::string>
    SnippetsFile("snippets-file", cl::value_desc("file"), Category,
                 cl::desc("Assembly to measure; '-' is standard input"));

static cl::opt<bool> SkipWithoutSchedClass(
    "ignore-invalid-sched-class", Category,
    cl::desc("Skip opcodes that have no scheduling class"));

static cl::opt<unsigned>
    MaxConfigs("max-configs-per-opcode", cl::init(1), Category,
               cl::desc("The most snippets to make of one opcode (default 1)"));

static cl::opt<unsigned>
    Seed("seed", Category,
         cl::desc("Changes which registers snippets use (default 0)"));

static cl::opt<bool> AvoidUpperSSE("x86-disable-upper-sse-registers", Category,
                                   cl::desc("Keep to vector registers 0 to 7"));

static cl::opt<BenchmarkPhase> Phase(
    "benchmark-phase", cl::init(Defaults.Phase), Category,
    cl::desc("Where to stop"),
    cl::values(clEnumValN(BenchmarkPhase::PrepareSnippet, "prepare-snippet",
                          "After choosing the instructions"),
               clEnumValN(BenchmarkPhase::AssembleExcerpt,
                          "prepare-and-assemble-snippet",
                          "After encoding an excerpt"),
               clEnumValN(BenchmarkPhase::AssembleMeasuredCode,
                          "assemble-measured-code",
                          "After encoding what would run"),
               clEnumValN(BenchmarkPhase::Measure, "measure",
                          "After measuring (default)")));

static cl::opt<std::string>
    ObjectFile("dump-object-to-disk", cl::ValueOptional, cl::value_desc("file"),
               Category,
               cl::desc("Save the measured code as an object file, by default "
                        "a temporary one"));

static cl::opt<RepetitionMode> Repetition(
    "repetition-mode", Category,
    cl::desc("How to repeat the snippet; by default, copies that fit the "
             "micro-op cache"),
    cl::values(
        clEnumValN(RepetitionMode::Duplicate, "duplicate", "Back to back"),
        clEnumValN(RepetitionMode::Loop, "loop", "In a loop"),
        clEnumValN(RepetitionMode::Min, "min",
                   "Both, keeping the lower result"),
        clEnumValN(RepetitionMode::MiddleHalfDuplicate, "middle-half-duplicate",
                   "Twice the copies, less once the copies"),
        clEnumValN(RepetitionMode::MiddleHalfLoop, "middle-half-loop",
                   "Twice the trips, less once the trips")));

static cl::opt<unsigned>
    MinInstructions("min-instructions", cl::init(Defaults.MinInstructions),
                    Category,
                    cl::desc("The fewest instructions to run (default 10000)"));

static cl::opt<unsigned>
    LoopBodySize("loop-body-size", Category,
                 cl::desc("The fewest instructions in a loop's body"));

static cl::opt<unsigned>
    Runs("benchmark-repeat-count", cl::init(Defaults.Runs), Category,
         cl::desc("How many runs to aggregate (default 30)"));

static cl::opt<AggregationMode> Aggregation(
    "result-aggregation-mode", Category,
    cl::desc("What to report of the runs; by default median, but min for "
             "hardware counters with a given repetition"),
    cl::values(
        clEnumValN(AggregationMode::Min, "min", "The least value kept"),
        clEnumValN(AggregationMode::Max, "max", "The greatest value kept"),
        clEnumValN(AggregationMode::Mean, "mean",
                   "The mean of the values kept"),
        clEnumValN(AggregationMode::Median, "median",
                   "The median of the values kept"),
        clEnumValN(AggregationMode::MinVariance, "min-variance",
                   "Each value of the steadiest run"),
        clEnumValN(AggregationMode::All, "all", "Each value of every run")));

static cl::opt<CounterKind> Counting(
    "counter", cl::init(CounterKind::Auto), Category,
    cl::desc("How to count cycles"),
    cl::values(
        clEnumValN(CounterKind::Auto, "auto",
                   "Hardware counters if they work, else the clock (default)"),
        clEnumValN(CounterKind::Perf, "perf", "Hardware counters"),
        clEnumValN(CounterKind::Clock, "clock",
                   "The clock, calibrated in every round")));

static cl::opt<unsigned>
    LBRPeriod("x86-lbr-sample-period", cl::value_desc("branches"), Category,
              cl::desc("Time each trip of a loop with the last branch record, "
                       "sampled this often"));

static cl::OptionEnumValue describe(ValidationEvent Event, StringRef Help) {
  return {getName(Event), static_cast<int>(Event), Help};
}

static cl::list<ValidationEvent> Validation(
    "validation-counter", cl::CommaSeparated, Category,
    cl::desc("An event to count as well; may be repeated"),
    cl::values(
        describe(ValidationEvent::InstructionsRetired, "Instructions"),
        describe(ValidationEvent::L1DCacheLoadMiss,
                 "Loads that miss the first-level cache"),
        describe(ValidationEvent::L1DCacheStoreMiss, "Stores that miss it"),
        describe(ValidationEvent::L1ICacheLoadMiss,
                 "Misses of the instruction cache"),
        describe(ValidationEvent::DataTLBLoadMiss, "Loads that miss the TLB"),
        describe(ValidationEvent::DataTLBStoreMiss, "Stores that miss it"),
        describe(ValidationEvent::InstructionTLBLoadMiss,
                 "Misses of the instruction TLB"),
        describe(ValidationEvent::BranchPredictionMiss,
                 "Mispredicted branches")));

static cl::opt<bool> Dummy("use-dummy-perf-counters", Category,
                           cl::desc("Run snippets, but measure nothing"));

enum class ExecutionMode { InProcess, Subprocess };
static cl::opt<ExecutionMode> Execution(
    "execution-mode", Category,
    cl::desc("Has no effect: snippets always run in a sandbox"),
    cl::values(clEnumValN(ExecutionMode::InProcess, "inprocess", "Accepted"),
               clEnumValN(ExecutionMode::Subprocess, "subprocess",
                          "Accepted")));

static cl::opt<int> ProcessCPU("benchmark-process-cpu", cl::init(-1),
                               cl::value_desc("number"), Category,
                               cl::desc("The CPU to run snippets on"));

static cl::opt<unsigned> TimeLimit(
    "snippet-time-limit",
    cl::init(Defaults.Instruments.Sandbox.TimeLimit.count()),
    cl::value_desc("milliseconds"), Category,
    cl::desc("When to give up on one run of a snippet (default 2000)"));

static cl::opt<bool> PrintProgress(
    "measurements-print-progress", Category,
    cl::desc("Show progress even if standard error is not a terminal"));

static Error checkRanges() {
  constexpr unsigned MaxRuns = 100'000;
  for (const cl::opt<unsigned> *Count :
       {&MaxConfigs, &MinInstructions, &Runs, &TimeLimit})
    if (*Count == 0)
      return createStringError("-" + Count->ArgStr +
                               " must be greater than zero");
  if (Runs > MaxRuns)
    return createStringError("-benchmark-repeat-count may be at most " +
                             Twine(MaxRuns));
  if (ProcessCPU < -1)
    return createStringError("-benchmark-process-cpu must not be negative");
  return Error::success();
}

static Error checkCombinations(BenchmarkMode Mode) {
  bool IsUops = Mode == BenchmarkMode::Uops,
       IsClock = Counting == CounterKind::Clock;
  bool Loops =
      !Repetition.getNumOccurrences() || Repetition == RepetitionMode::Loop;
  const std::pair<bool, const char *> Conflicts[] = {
      {IsUops && IsClock,
       "the clock cannot count micro-ops; uops mode needs hardware counters"},
      {IsClock && !Validation.empty(),
       "-validation-counter needs hardware counters, not -counter=clock"},
      {LBRPeriod && IsUops, "LBR counts cycles, so -x86-lbr-sample-period does "
                            "not go with uops mode"},
      {LBRPeriod && IsClock,
       "-x86-lbr-sample-period does not go with -counter=clock"},
      {LBRPeriod && !Loops,
       "LBR times the trips of a loop; use -repetition-mode=loop"},
      {LBRPeriod && !Validation.empty(),
       "-x86-lbr-sample-period does not go with -validation-counter"},
      {ObjectFile.getNumOccurrences() &&
           Phase < BenchmarkPhase::AssembleMeasuredCode,
       "-dump-object-to-disk needs -benchmark-phase=assemble-measured-code or "
       "measure"}};
  for (auto [IsPresent, Message] : Conflicts)
    if (IsPresent)
      return createStringError(Message);
  return Error::success();
}

/// Whoever sets the code's size, or wants to see it, expects plain copies.
static RepetitionMode chooseRepetition() {
  if (Repetition.getNumOccurrences())
    return Repetition;
  if (LBRPeriod)
    return RepetitionMode::Loop;
  return MinInstructions.getNumOccurrences() || ObjectFile.getNumOccurrences()
             ? RepetitionMode::Duplicate
             : RepetitionMode::Auto;
}

static RunnerOptions getRunnerOptions() {
  RunnerOptions Opts;
  Opts.Phase = Phase;
  Opts.Repetition = chooseRepetition();
  Opts.MinInstructions = MinInstructions;
  Opts.LoopBodySize = LoopBodySize;
  Opts.Runs = Runs;
  if (Aggregation.getNumOccurrences())
    Opts.Aggregation = Aggregation;
  InstrumentOptions &Tools = Opts.Instruments;
  Tools.Kind = Counting;
  Tools.LBRPeriod = LBRPeriod;
  Tools.Dummy = Dummy;
  for (ValidationEvent Event : Validation)
    if (!is_contained(Tools.Validation, Event))
      Tools.Validation.push_back(Event);
  if (ProcessCPU >= 0)
    Tools.Sandbox.CPU = ProcessCPU;
  Tools.Sandbox.TimeLimit = std::chrono::milliseconds(TimeLimit);
  return Opts;
}

Expected<MeasureOptions> exegesis::getMeasureOptions(BenchmarkMode Mode) {
  if (Error E = checkRanges())
    return std::move(E);
  if (Error E = checkCombinations(Mode))
    return std::move(E);
  MeasureOptions Opts;
  if (OpcodeIndex.getNumOccurrences())
    Opts.OpcodeIndex = OpcodeIndex;
  for (StringRef Name : OpcodeNames)
    if (!Name.trim().empty())
      Opts.OpcodeNames.push_back(Name.trim().str());
  Opts.SnippetsFile = SnippetsFile;
  Opts.SkipWithoutSchedClass = SkipWithoutSchedClass;
  Opts.PrintProgress = PrintProgress;
  if (ObjectFile.getNumOccurrences())
    Opts.ObjectFile = ObjectFile;
  Opts.Policy.AvoidUpperSSERegisters = AvoidUpperSSE;
  Opts.Generation = {MaxConfigs, Seed};
  Opts.Running = getRunnerOptions();
  return Opts;
}
