//===- llvm-mca.cpp - Predicts and compares the speed of machine code -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analyze/Run.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/ToolSupport/OutputFile.h"
#include <cstdlib>

using namespace llvm;
using namespace llvm::mca;

enum ExitCode { Success, Failure, GateFailed };

static constexpr size_t OutputBufferBytes = 64 << 10;

static void tell(const Diagnostics &Messages) {
  if (Messages.empty())
    return;
  // One write for all of them, as standard error has no buffer.
  static const bool Colours = errs().has_colors();
  errs().SetBuffered();
  for (const SMDiagnostic &Message : Messages)
    Message.print(nullptr, errs(), Colours);
  errs().SetUnbuffered();
}

/// For failures inside LLVM's libraries, which would otherwise abort.
[[noreturn]] static void giveUp(void *, const char *Reason, bool) {
  errs() << "error: " << Reason << '\n';
  sys::RunInterruptHandlers();
  std::_Exit(Failure);
}

/// LLVM prints the lists itself, on being asked for a CPU named "help".
static Expected<ExitCode> listCPUs(const perf::MachineSpec &Spec) {
  auto Default = perf::Machine::create({Spec.TripleName, "", "", Spec.Arch});
  if (!Default)
    return Default.takeError();
  delete (*Default)->target().createMCSubtargetInfo((*Default)->triple(),
                                                    "help", "");
  return Success;
}

static Expected<ExitCode> run(const Options &Opts) {
  if (is_contained(Opts.CPUs, "help") ||
      StringRef(Opts.Input.Target.Features).ltrim('+') == "help")
    return listCPUs(Opts.Input.Target);

  std::vector<std::string> FilesRead = Opts.Files;
  FilesRead.push_back(Opts.ProfileFile);
  auto File = perf::OutputFile::open(Opts.OutputFile, FilesRead);
  if (!File)
    return File.takeError();
  raw_fd_ostream &OS = (*File)->os();
  OS.SetBufferSize(OutputBufferBytes);

  Diagnostics Messages;
  auto Subjects = loadSubjects(Opts, Messages);
  tell(Messages);
  if (!Subjects)
    return Subjects.takeError();
  if (Opts.Measure)
    for (Subject &S : *Subjects)
      if (Error E = measureRegions(S))
        return std::move(E);

  RunResult Result = analyzeAll(*Subjects, Opts, OS, tell);
  if (Result.Failed)
    return Failure;
  if (Error E = (*File)->commit())
    return std::move(E);
  for (const std::string &Reason : Result.GateFailures)
    errs() << "-fail-if-slower: " << Reason << '\n';
  return Result.GateFailures.empty() ? Success : GateFailed;
}

int main(int argc, char **argv) {
  InitLLVM Init(argc, argv);
  setBugReportMsg(
      "Please report this crash to llvm-perf-tools, with the input.\n");
  install_fatal_error_handler(giveUp);
  install_bad_alloc_error_handler([](void *, const char *, bool) {
    giveUp(nullptr, "out of memory", false);
  });
  perf::initializeTargets();

  Expected<Options> Opts = parseOptions(argc, argv);
  Expected<ExitCode> Code = Opts ? run(*Opts) : Opts.takeError();
  if (Code)
    return *Code;
  WithColor::error() << toString(Code.takeError()) << '\n';
  return Failure;
}
