//===- ResultWriter.cpp - Saves results as they come ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ResultWriter.h"
#include "Benchmark/BenchmarkWriter.h"
#include "Snippet/ObjectFile.h"
#include "llvm/Support/Path.h"
#include "llvm/ToolSupport/OutputFile.h"
#include <csignal>

using namespace llvm;
using namespace llvm::exegesis;

Expected<std::unique_ptr<ResultWriter>>
ResultWriter::create(StringRef Path, ArrayRef<std::string> Inputs,
                     const perf::Machine &M) {
  // Finds out now, without touching the file, whether it can be written.
  // Opening a pipe twice would end its reader.
  if (sys::fs::get_file_type(Path) != sys::fs::file_type::fifo_file)
    if (Error E = perf::OutputFile::open(Path, Inputs).takeError())
      return std::move(E);
  return std::unique_ptr<ResultWriter>(new ResultWriter(Path, M));
}

Error ResultWriter::write(ArrayRef<Benchmark> Records) {
  if (Records.empty())
    return Error::success();
  std::string Text;
  raw_string_ostream OS(Text);
  for (const Benchmark &Record : Records)
    writeBenchmark(OS, Record, M);

  std::error_code EC;
  if (!Stream) {
    Stream.emplace(Path, EC);
    Stream->SetUnbuffered();
  }
  if (!EC) {
    // An interrupt takes effect between records.
    sigset_t Interrupts, Before;
    sigemptyset(&Interrupts);
    if (Stream->isRegularFile())
      for (int Signal : {SIGINT, SIGTERM, SIGHUP})
        sigaddset(&Interrupts, Signal);
    sigprocmask(SIG_BLOCK, &Interrupts, &Before);
    *Stream << Text;
    sigprocmask(SIG_SETMASK, &Before, nullptr);
    EC = Stream->error();
    Stream->clear_error();
  }
  if (EC)
    return createStringError("cannot write '" + Path + "': " + EC.message());
  return Error::success();
}

Expected<std::string> ObjectDumper::dump(ArrayRef<uint8_t> Function) {
  SmallString<128> Name(Path);
  if (Path.empty()) {
    if (std::error_code EC = sys::fs::createTemporaryFile("snippet", "o", Name))
      return createStringError("cannot create a temporary file: " +
                               EC.message());
  } else if (++Count > 1) {
    sys::path::replace_extension(Name,
                                 Twine(Count) + sys::path::extension(Path));
  }
  Expected<std::unique_ptr<perf::OutputFile>> File =
      perf::OutputFile::open(Name, OtherFiles);
  if (!File)
    return File.takeError();
  // The object writer seeks, which a pipe cannot.
  SmallString<0> Object;
  raw_svector_ostream OS(Object);
  writeObject(M, Function, OS);
  (*File)->os() << Object;
  if (Error E = (*File)->commit())
    return std::move(E);
  return Name.str().str();
}
