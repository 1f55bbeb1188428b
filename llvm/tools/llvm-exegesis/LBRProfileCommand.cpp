//===- LBRProfileCommand.cpp - The lbr-profile mode -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LBRProfileCommand.h"
#include "Measure/BlockProfile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"
#include "llvm/ToolSupport/InputFile.h"
#include "llvm/ToolSupport/OutputFile.h"

using namespace llvm;
using namespace llvm::exegesis;

static void writeCSV(raw_ostream &OS, const BlockProfile &Profile) {
  OS << "start,end,samples,min,mean,max\n";
  for (const BlockCycles &Block : Profile.Blocks)
    OS << formatv("{0:x},{1:x},{2},{3},{4:F2},{5}\n", Block.Start, Block.End,
                  Block.Samples, Block.Min,
                  static_cast<double>(Block.TotalCycles) / Block.Samples,
                  Block.Max);
}

Expected<int> exegesis::runLBRProfile(const Options &Shared) {
  if (Shared.PerfData.empty())
    return createStringError(
        "-mode=lbr-profile needs -perf-data=FILE, from 'perf record -b'");
  Expected<std::unique_ptr<MemoryBuffer>> File =
      perf::readFile(Shared.PerfData);
  if (!File)
    return File.takeError();
  Expected<BlockProfile> Profile =
      profileBlocks(arrayRefFromStringRef((*File)->getBuffer()));
  if (!Profile)
    return createStringError((*File)->getBufferIdentifier() + ": " +
                             toString(Profile.takeError()));
  if (Profile->LostSamples)
    WithColor::warning(errs(), "llvm-exegesis")
        << "the recording lost " << Profile->LostSamples << " samples\n";

  Expected<std::unique_ptr<perf::OutputFile>> Output =
      perf::OutputFile::open("-", {});
  if (!Output)
    return Output.takeError();
  writeCSV((*Output)->os(), *Profile);
  if (Error E = (*Output)->commit())
    return std::move(E);
  return 0;
}
