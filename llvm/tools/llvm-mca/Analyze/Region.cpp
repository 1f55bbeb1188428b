//===- Region.cpp - From a region's statements to its report --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analyze/Subject.h"
#include "Input/Instruments.h"
#include "Model/Elements.h"
#include "Report/InstructionInfo.h"
#include "Report/Limits.h"
#include "llvm/MC/MCInstPrinter.h"

namespace llvm::mca {

static constexpr size_t MaxRegionSize = 1 << 20;
static constexpr unsigned PageTimelineIterations = 3;
static constexpr unsigned PageTimelineCycles = 400;

namespace {

class RegionAnalysis {
public:
  RegionAnalysis(const Subject &S, const Region &R, const Options &Opts,
                 SimulationCache &Cache, RegionOutcome &Outcome)
      : S(S), File(*S.File), CPU(S.cpu()), Source(R), Opts(Opts), Cache(Cache),
        Views(Opts.views(CPU.schedModel())), Outcome(Outcome),
        Report(Outcome.Report), Printer(CPU.createPrinter(S.Report.Syntax)),
        Code(File.read(R.Parts)),
        How{S.Report.CallLatency, S.Report.Pipeline.CustomBehaviour,
            Opts.Input.Instruments},
        Plain(startBlock(CPU, *S.Resources)) {
    Printer->setPrintImmHex(Opts.HexImmediates);
  }

  Error run();

private:
  std::string print(const Statement &Line) const;
  void lower();
  void reject(const Statement &Line, StringRef Reason);
  void warnOfCalls();
  void listSource();
  SimulationRequest request() const;
  Error judge(ModelKind Kind, const Block &Lowered,
              std::vector<Correction> Corrections);

  const Subject &S;
  const Program &File;
  const perf::Machine &CPU;
  const Region &Source;
  const Options &Opts;
  SimulationCache &Cache;
  const ViewOptions &Views;
  RegionOutcome &Outcome;
  RegionReport &Report;
  std::unique_ptr<MCInstPrinter> Printer;
  Excerpt Code;
  LoweringOptions How;
  Block Plain;
};

} // namespace

std::string RegionAnalysis::print(const Statement &Line) const {
  SmallString<64> Text;
  raw_svector_ostream OS(Text);
  Printer->printInst(&Line.Inst, 0, "", CPU.subtarget(), OS);
  return Text.str().ltrim().str();
}

void RegionAnalysis::reject(const Statement &Line, StringRef Reason) {
  std::string Where = File.locate(Line.Extent.Begin),
              Text = Line.Decoded ? print(Line) : "";
  bool Skips =
      Line.Decoded ? Opts.SkipUnsupported : Opts.Input.SkipParseFailures;
  if (Skips) {
    warn(Outcome.Messages, Where,
         Reason + ", skipping with -skip-unsupported-instructions, note "
                  "accuracy will be impacted:");
    Report.Skipped.push_back({Where, Text, Reason.str()});
  } else {
    Outcome.Messages.emplace_back(
        Where, llvm::SourceMgr::DK_Error,
        (Reason + ", use -skip-unsupported-instructions=" +
         (Line.Decoded ? "lack-sched" : "parse-failure") +
         " to ignore these on the input.")
            .str());
    Outcome.Failed = true;
  }
  if (Line.Decoded)
    note(Outcome.Messages, "", "instruction: \t" + Text);
  if (!Skips && Line.Decoded && !Reason.starts_with("LMUL"))
    note(Outcome.Messages, "",
         "LLVM's scheduling model for " + CPU.cpu() +
             " has no figures for it: either the CPU lacks the instruction, or "
             "this is a gap in the model");
}

void RegionAnalysis::lower() {
  Lowering Lower(Plain, createInstrumentManager(CPU, How.Instruments), How);
  erase_if(Code.Statements, [&](const Statement &Line) {
    if (Outcome.Failed)
      return true;
    Error E =
        Line.Decoded
            ? Lower.append(Line)
            : createStringError("found bytes that are not a valid instruction");
    if (!E)
      return false;
    reject(Line, toString(std::move(E)));
    return true;
  });
}

void RegionAnalysis::warnOfCalls() {
  bool SawCall = false, SawReturn = false;
  for (const auto &Inst : Plain.Instructions) {
    const MCInstrDesc &Desc = CPU.instrInfo().get(Inst->getOpcode());
    if (Desc.isCall() && !std::exchange(SawCall, true)) {
      warn(Outcome.Messages, "",
           "found a call in the input assembly sequence.");
      note(Outcome.Messages, "",
           "call instructions are not correctly modeled. Assume a latency of " +
               Twine(How.CallLatency) + "cy.");
    }
    if (Desc.isReturn() && !std::exchange(SawReturn, true)) {
      warn(Outcome.Messages, "",
           "found a return instruction in the input assembly sequence.");
      note(Outcome.Messages, "", "program counter updates are ignored.");
    }
  }
}

void RegionAnalysis::listSource() {
  const InstrumentList *Active = nullptr;
  Report.Instructions.reserve(Code.Statements.size());
  for (auto [Number, Line] : enumerate(Code.Statements)) {
    Report.Instructions.push_back(print(Line));
    if (std::exchange(Active, Line.Instruments) != Line.Instruments && Active)
      for (const Instrument *I : *Active)
        Report.Instruments.push_back(
            {unsigned(Number), I->getDesc(), I->getData().str()});
  }
  Report.Unparsed = File.skippedIn(Source);
}

SimulationRequest RegionAnalysis::request() const {
  SimulationRequest Request = Opts.Simulation;
  Request.Iterations = S.Report.Iterations;
  Request.SteadyState = Opts.Format != OutputFormat::Text ||
                        Opts.verdictModel() || Opts.Measure ||
                        S.Report.Model == ModelKind::Refined;
  Request.Pressure = Views.Pressure || Opts.needsTable();
  Request.Timeline = Views.Timeline || Opts.needsTable();
  Request.Dispatch = Views.Dispatch;
  Request.Scheduling = Views.Scheduling;
  Request.Retire = Views.Retire;
  Request.RegisterFiles = Views.RegisterFiles;
  Request.Bottlenecks = Views.Bottlenecks;
  return Request;
}

Error RegionAnalysis::judge(ModelKind Kind, const Block &Lowered,
                            std::vector<Correction> Corrections) {
  Verdict &V = Report.Judgement.emplace();
  V.Model = Kind;
  V.CyclesPerIteration = Report.Run.Totals.CyclesPerIteration;
  V.Corrections = std::move(Corrections);
  V.Limits = findLimits(Lowered, S.Report.Pipeline.dispatchWidth(Lowered),
                        Report.Instructions);
  V.Inferred = inferProgress(CPU, Code.Statements);
  if (Source.ElementsPerIteration)
    V.Inferred.Elements = Source.ElementsPerIteration;
  V.ElementsPerIteration = V.Inferred.elementsOr(Source.ElementBytes);

  SimulationRequest Request;
  Request.SteadyState = true;
  Request.Timeline = Opts.Format == OutputFormat::HTML;
  Request.TimelineIterations = PageTimelineIterations;
  Request.TimelineCycles = PageTimelineCycles;
  if (Kind == S.Report.Model && !Request.Timeline)
    return Error::success();
  Expected<Simulation> Run =
      Cache.simulate(Lowered, S.Report.Pipeline, Request);
  if (!Run)
    return Run.takeError();
  V.CyclesPerIteration = Run->Totals.CyclesPerIteration;
  V.Chart = std::move(Run->Chart);
  return Error::success();
}

Error RegionAnalysis::run() {
  if (Code.Statements.size() > MaxRegionSize)
    return createStringError("the region's " + Twine(Code.Statements.size()) +
                             " instructions exceed the limit of " +
                             Twine(MaxRegionSize) +
                             "; choose less with -function, -loops or markers");
  Outcome.Messages = File.warningsIn(Source);
  lower();
  if (Outcome.Failed || Code.Statements.empty())
    return Error::success();
  warnOfCalls();
  listSource();

  std::optional<Block> Refined;
  std::vector<Correction> Corrections;
  if (S.Refined) {
    Expected<Block> Result =
        refine(Plain, Code.Statements, *S.Refined, How, Corrections);
    if (!Result)
      return Result.takeError();
    Refined.emplace(std::move(*Result));
  }
  const Block &Shown = S.Report.Model == ModelKind::Refined ? *Refined : Plain;
  if (S.Report.Model == ModelKind::Refined)
    Report.Corrections = Corrections;
  if (Views.InstructionInfo)
    Report.Info =
        describeInstructions(Shown, File, Code.Statements, Views.Encodings,
                             Views.Tables == TableKind::Full);

  if (Views.Tables != TableKind::None)
    Report.Run.Pressure = tabulatePressure(Shown);
  else if (Error E = Cache.simulate(Shown, S.Report.Pipeline, request())
                         .moveInto(Report.Run))
    return E;
  if (Report.Run.Bottlenecks)
    for (BottleneckAnalysis::Edge &Edge :
         Report.Run.Bottlenecks->CriticalSequence)
      if (raw_string_ostream OS(Edge.Name);
          Edge.Kind == BottleneckAnalysis::Cause::Register && Edge.Key)
        Printer->printRegName(OS, Edge.Key);

  std::optional<ModelKind> Kind = Opts.verdictModel();
  return Kind ? judge(*Kind, Refined ? *Refined : Plain, std::move(Corrections))
              : Error::success();
}

RegionOutcome analyzeRegion(const Subject &S, size_t Number,
                            const Options &Opts, SimulationCache &Cache) {
  const Region &R = S.Regions[Number];
  RegionOutcome Outcome;
  Outcome.Report.Source = &R;
  Outcome.Report.Location = S.File->locate(R.Parts.front().Begin);
  if (!S.Measured.empty())
    Outcome.Report.Measured = S.Measured[Number];
  if (Error E = RegionAnalysis(S, R, Opts, Cache, Outcome).run()) {
    Outcome.Messages.emplace_back(Outcome.Report.Location,
                                  llvm::SourceMgr::DK_Error,
                                  toString(std::move(E)));
    Outcome.Failed = true;
  }
  if (Outcome.Failed) {
    Outcome.Report.Instructions.clear();
    Outcome.Report.Judgement.reset();
  }
  return Outcome;
}

} // namespace llvm::mca
