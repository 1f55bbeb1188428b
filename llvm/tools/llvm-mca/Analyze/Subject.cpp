//===- Subject.cpp - One file on one CPU, ready to analyse ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analyze/Subject.h"
#include "Analyze/Parallel.h"
#include "Input/Functions.h"
#include "Input/Instruments.h"
#include "Input/SavedReport.h"
#include "Model/BorrowedModel.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/ToolSupport/InputFile.h"

namespace llvm::mca {

static Expected<std::optional<perf::Profile>> loadProfile(const Options &Opts) {
  if (Opts.ProfileFile.empty())
    return std::nullopt;
  auto Text = perf::readTextFile(Opts.ProfileFile);
  if (!Text)
    return Text.takeError();
  return perf::readProfile(**Text);
}

static Error openSavedReport(Subject &S, const Options &Opts,
                             Diagnostics &Messages) {
  Expected<SavedReport> Saved =
      readSavedReport(*S.Contents, Opts.Input, Messages);
  if (!Saved)
    return Saved.takeError();
  S.File = std::move(Saved->File);
  S.IsSavedReport = true;
  const StringMap<unsigned> &Given = Saved->Parameters;
  InputReport &Report = S.Report;
  for (auto [Name, Size] : PipelineSizeOptions)
    Report.Pipeline.*Size = std::min(Given.lookup(Name), MaxQueueSize);
  Report.Pipeline.AssumeNoAlias =
      !Given.contains("-noalias") || Given.lookup("-noalias");
  Report.Pipeline.CustomBehaviour = !Given.lookup("-disable-cb");
  Report.CallLatency = std::min(Given.lookup("-call-latency"), MaxLatency);
  if (unsigned Iterations = Given.lookup("-iterations"))
    Report.Iterations = Iterations;
  return Error::success();
}

static Error chooseRegions(Subject &S, const Options &Opts) {
  const Program &File = *S.File;
  bool TakesAll = Opts.Functions.empty();
  std::vector<Routine> Selected;
  // A function that only a later file lacks is an unpaired region.
  if (!TakesAll)
    if (Error E =
            selectRoutines(File, Opts.Functions, /*Required=*/S.FileNumber == 0)
                .moveInto(Selected))
      return E;

  if (S.IsSavedReport) {
    if (Opts.Loops && any_of(File.Regions, [](const Region &R) {
          return R.Function.empty() && !R.Titled;
        }))
      return createStringError(File.FileName +
                               ": this report was saved without -loops; save "
                               "it again with that option");
    copy_if(File.Regions, std::back_inserter(S.Regions), [&](const Region &R) {
      return TakesAll || any_of(Selected, [&](const Routine &F) {
               return F.Extent.contains(R.Parts.front().Begin);
             });
    });
  } else if (Opts.Loops) {
    S.Regions = findLoopRegions(File, TakesAll ? File.Routines : Selected,
                                Opts.Threads);
  } else {
    S.Regions =
        TakesAll ? std::move(S.File->Regions) : regionPerRoutine(Selected);
    for (Region &R : S.Regions)
      R.Titled |= !TakesAll;
  }
  return Error::success();
}

static Error overrideElements(MutableArrayRef<Subject> Subjects,

                              const Options &Opts) {
  for (const ElementOverride &Override : Opts.Elements) {
    bool Matched = Override.Name.empty();
    for (Subject &S : Subjects)
      for (Region &R : S.Regions) {
        // A count meant for the main loop would be wrong for a remainder.
        bool Applies = R.IsMinorLoop ? R.Name == Override.Name
                                     : Override.Name.empty() ||
                                           goesByName(R.Name, Override.Name);
        Matched |= Applies;
        if (double Count =
                Override.Counts[S.FileNumber % Override.Counts.size()];
            Applies && Count)
          R.ElementsPerIteration = Count;
      }
    if (!Matched)
      return createStringError("-elements-per-iteration: no region is named '" +
                               Override.Name + "'");
  }
  return Error::success();
}

static void warnOfIgnoredOptions(const Subject &S, const Options &Opts,
                                 Diagnostics &Messages) {
  StringRef CPU = S.cpu().cpu();
  if (std::optional<StringRef> Owner = findModelOwner(S.cpu()))
    note(Messages, "",
         "LLVM has no scheduling model of its own for " + CPU + "; it uses " +
             *Owner + "'s");
  if (S.cpu().schedModel().isOutOfOrder() ||
      Opts.InOrderViews.Tables != TableKind::None)
    return;
  if (Opts.InOrderViews.Bottlenecks)
    warn(Messages, "",
         "bottleneck analysis is not supported for in-order CPU '" + CPU +
             "'.");
  for (auto [Name, Size] : PipelineSizeOptions)
    if (Opts.Pipeline.*Size)
      warn(Messages, "",
           Twine(Name) + " has no effect on the simulation of in-order CPU '" +
               CPU + "'");
}

static Error prepare(Subject &S, const Options &Opts,
                     const perf::Profile *Measured) {
  const perf::Machine &CPU = S.cpu();
  InputReport &Report = S.Report;
  Report.Syntax = Opts.Syntax.value_or(S.File->Syntax);
  if (!CPU.createPrinter(Report.Syntax))
    return createStringError(
        "unable to create instruction printer for target triple '" +
        CPU.triple().str() + "' with assembly variant " + Twine(Report.Syntax) +
        ".");
  S.Resources = std::make_unique<ResourceTable>(CPU.schedModel());
  Report.Model = Opts.reportModel();
  if (Report.Model == ModelKind::Refined ||
      Opts.verdictModel() == ModelKind::Refined)
    S.Refined = std::make_unique<RefinedModel>(
        CPU, Measured && Measured->CPU == CPU.cpu() ? Measured : nullptr);
  Report.File = S.File.get();
  Report.Resources = Report.Model == ModelKind::Refined
                         ? &S.Refined->resources()
                         : S.Resources.get();
  Report.NumSkipped = S.File->Skipped.size();
  return chooseRegions(S, Opts);
}

static void nameSubjects(MutableArrayRef<Subject> Subjects,
                         const Options &Opts) {
  bool CPUsDiffer =
      Opts.CPUs.size() > 1 || any_of(Subjects, [&](const Subject &S) {
        return S.cpu().cpu() != Subjects.front().cpu().cpu();
      });
  for (Subject &S : Subjects)
    S.Report.Name = !CPUsDiffer ? S.File->FileName
                    : Opts.Files.size() == 1
                        ? S.cpu().cpu().str()
                        : S.File->FileName + " (" + S.cpu().cpu().str() + ")";
}

namespace {

/// A subject while it is read, with what reading it had to say.
struct Loading {
  Subject Result;
  InputOptions Input;
  Diagnostics Messages;
  std::string Failure;
};

} // namespace

/// Reads each file, and lists it once per CPU. A saved report has one CPU,
/// which is also the default for the other files.
static Expected<std::vector<Loading>> planLoading(const Options &Opts,
                                                  const perf::Profile *Measured,
                                                  Diagnostics &Messages) {
  std::vector<Loading> Plan;
  std::vector<std::string> CPUs = Opts.CPUs;
  InputOptions Input = Opts.Input;
  auto DefaultTo = [&](StringRef Triple, StringRef CPU) {
    if (!CPUs.empty())
      return;
    CPUs.push_back(CPU.str());
    if (Input.Target.TripleName.empty() && Input.Target.Arch.empty())
      Input.Target.TripleName = Triple;
  };
  if (Measured)
    DefaultTo(Measured->Triple, Measured->CPU);

  for (auto [Number, Path] : enumerate(Opts.Files)) {
    std::unique_ptr<MemoryBuffer> Read;
    if (Error E = perf::readFile(Path).moveInto(Read))
      return std::move(E);
    std::shared_ptr<MemoryBuffer> Contents = std::move(Read);
    bool IsSaved = Input.Format == InputFormat::Auto &&
                   looksLikeSavedReport(Contents->getBuffer());
    for (size_t CPU = 0; CPU < (IsSaved ? 1 : std::max<size_t>(CPUs.size(), 1));
         ++CPU) {
      Loading &L =
          Plan.emplace_back(Loading{{Contents, unsigned(Number)}, Input});
      L.Input.Target.CPU = CPUs.empty() ? "" : CPUs[CPU];
      L.Result.Report.Pipeline = Opts.Pipeline;
      L.Result.Report.Iterations = Opts.Simulation.Iterations;
      L.Result.Report.CallLatency = Opts.CallLatency;
    }
    if (!IsSaved)
      continue;
    if (Opts.CPUs.size() > 1)
      return createStringError(
          Path +
          ": a saved report is of one CPU, so -mcpu cannot list several");
    Subject &Saved = Plan.back().Result;
    if (Error E = openSavedReport(Saved, Opts, Messages))
      return std::move(E);
    DefaultTo(Saved.cpu().triple().str(), Saved.cpu().cpu());
  }
  return std::move(Plan);
}

/// Each file and CPU would repeat the notes that are about neither.
static void dropRepeats(Diagnostics &Messages) {
  StringSet<> Seen;
  erase_if(Messages, [&](const SMDiagnostic &M) {
    return !Seen.insert((M.getFilename() + ":" + Twine(M.getLineNo()) + ":" +
                         Twine(M.getColumnNo()) + M.getMessage())
                            .str())
                .second;
  });
}

Expected<std::vector<Subject>> loadSubjects(const Options &Opts,
                                            Diagnostics &Messages) {
  Expected<std::optional<perf::Profile>> Profile = loadProfile(Opts);
  if (!Profile)
    return Profile.takeError();
  const perf::Profile *Measured = *Profile ? &**Profile : nullptr;
  Expected<std::vector<Loading>> Plan = planLoading(Opts, Measured, Messages);
  if (!Plan)
    return Plan.takeError();

  std::vector<Subject> Subjects;

  std::string Failure;
  auto Load = [&](size_t Number) {
    Loading &L = (*Plan)[Number];
    Error E = L.Result.File
                  ? Error::success()
                  : readProgram(*L.Result.Contents, L.Input, L.Messages)
                        .moveInto(L.Result.File);
    if (E || (E = prepare(L.Result, Opts, Measured)))
      L.Failure = toString(std::move(E));
    else
      warnOfIgnoredOptions(L.Result, Opts, L.Messages);
    return &L;
  };
  forEachInOrder(Plan->size(), Opts.Threads, Load, [&](size_t, Loading *L) {
    append_range(Messages, L->Messages);
    Subjects.push_back(std::move(L->Result));

    Failure = L->Failure;
    return Failure.empty();
  });
  dropRepeats(Messages);
  if (!Failure.empty())
    return createStringError(Failure);

  if (Measured && none_of(Subjects, [&](const Subject &S) {
        return S.cpu().cpu() == Measured->CPU;
      }))
    return createStringError(
        Opts.ProfileFile + " is a profile of " + Measured->CPU + ", not of " +
        Subjects.front().cpu().cpu() + "; leave out -mcpu");
  if (Error E = overrideElements(Subjects, Opts))
    return std::move(E);
  nameSubjects(Subjects, Opts);
  return std::move(Subjects);
}

} // namespace llvm::mca
