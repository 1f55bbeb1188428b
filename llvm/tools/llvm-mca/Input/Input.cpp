//===- Input.cpp - Opening a file of any supported kind -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/Input.h"
#include "Input/Assembly.h"
#include "Input/GccIntel.h"
#include "Input/Listing.h"
#include "Input/MachineCode.h"
#include "Input/TargetChoice.h"
#include "llvm/ToolSupport/InputFile.h"

namespace llvm::mca {

/// Reads \p Text just as stock would, or returns null at the first obstacle.
static std::unique_ptr<Program> tryPlainAssembly(MemoryBufferRef Text,
                                                 const InputOptions &Options,
                                                 Diagnostics &Messages) {
  Diagnostics Tentative;
  auto CPU = chooseMachine(Options.Target, {}, Tentative);
  if (errorToBool(CPU.takeError()))
    return nullptr;
  AssemblyOptions Strict;
  Strict.OnError = AssemblyOptions::Stop;
  Strict.Instruments = Options.Instruments;
  auto Result = readAssembly(Text, std::move(*CPU), Strict, Tentative);
  if (errorToBool(Result.takeError()))
    return nullptr;
  append_range(Messages, Tentative);
  return std::move(*Result);
}

static Expected<std::unique_ptr<Program>> readText(MemoryBufferRef File,
                                                   const InputOptions &Options,
                                                   Diagnostics &Messages) {
  StringRef Text = File.getBuffer();
  InputFormat Format = Options.Format;
  if (Format == InputFormat::Auto || Format == InputFormat::Assembly)
    if (auto Plain = tryPlainAssembly(File, Options, Messages))
      return std::move(Plain);

  if (Format == InputFormat::Auto && Text.take_front(256).contains('\0'))
    return createStringError(
        File.getBufferIdentifier() +
        ": neither text nor an object file that LLVM can read");
  if (Format == InputFormat::Auto)
    Format = looksLikeHex(Text)       ? InputFormat::Hex
             : looksLikeListing(Text) ? InputFormat::Listing
                                      : InputFormat::Assembly;

  auto CPU = chooseMachine(Options.Target, guessTarget(Text), Messages);
  if (!CPU)
    return CPU.takeError();
  if (Format == InputFormat::Hex)
    return readHex(File, std::move(*CPU), Options);

  AssemblyOptions Lenient;
  Lenient.OnError = Options.SkipParseFailures ? AssemblyOptions::SkipLine
                                              : AssemblyOptions::Report;
  Lenient.Instruments = Options.Instruments;
  if (Format == InputFormat::Listing)
    return readListing(File, std::move(*CPU), Lenient, Messages);
  std::string Rewritten = (*CPU)->triple().isX86()
                              ? rewriteGccIntel(Text, /*StartsInIntel=*/false)
                              : Text.str();
  return readAssembly({Rewritten, File.getBufferIdentifier()}, std::move(*CPU),
                      Lenient, Messages);
}

Expected<std::unique_ptr<Program>> readProgram(MemoryBufferRef File,
                                               const InputOptions &Options,
                                               Diagnostics &Messages) {
  if (Options.Format == InputFormat::Object ||
      (Options.Format == InputFormat::Auto &&
       looksLikeObject(File.getBuffer())))
    return readObject(File, Options, Messages);
  auto Text = perf::decodeText(
      MemoryBuffer::getMemBuffer(File, /*RequiresNullTerminator=*/false));
  if (!Text)
    return Text.takeError();
  auto Result = readText(**Text, Options, Messages);
  // Mach-O puts an underscore before every name.
  if (Result && isMachOAssembly((*Text)->getBuffer()))
    for (Routine &Function : (*Result)->Routines)
      for (StringRef &Name : Function.Names)
        Name.consume_front("_");
  return Result;
}

} // namespace llvm::mca
