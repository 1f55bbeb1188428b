//===- OutputFile.cpp - Writing without loss ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/ToolSupport/OutputFile.h"
#include "llvm/ADT/SmallString.h"

using namespace llvm;
using namespace llvm::perf;
namespace fs = sys::fs;

static Error cannotWrite(StringRef Path, std::error_code EC) {
  return createStringError(
      "cannot write " +
      (Path == "-" ? "to standard output" : "'" + Path.str() + "'") + ": " +
      EC.message());
}

Error perf::checkNotAnInput(StringRef Output, ArrayRef<std::string> Inputs) {
  fs::file_status Out, In;
  if (Output == "-" || fs::status(Output, Out) || !fs::is_regular_file(Out))
    return Error::success();
  for (const std::string &Input : Inputs)
    if (!(Input == "-" ? fs::status(0, In) : fs::status(Input, In)) &&
        fs::equivalent(In, Out))
      return createStringError("'" + Output +
                               "' is an input; choose another output file");
  return Error::success();
}

Expected<std::unique_ptr<OutputFile>>
OutputFile::open(StringRef Path, ArrayRef<std::string> Inputs) {
  if (Error E = checkNotAnInput(Path, Inputs))
    return std::move(E);
  std::unique_ptr<OutputFile> File(new OutputFile);
  File->Path = Path;

  fs::file_status Status;
  bool Exists = !fs::status(Path, Status);
  // /dev/stdout may lead to a regular file that the shell holds open.
  if (Path == "-" || Path.starts_with("/dev/std") ||
      Path.starts_with("/dev/fd/") ||
      (Exists && !fs::is_regular_file(Status))) {
    std::error_code EC;
    File->Stream.emplace(Path, EC);
    if (EC)
      return cannotWrite(Path, EC);
    return std::move(File);
  }

  if (Exists) {
    // Replace the file behind a symbolic link, not the link.
    SmallString<256> Real;
    std::error_code EC = fs::real_path(Path, Real);
    if (EC || (EC = fs::access(Real, fs::AccessMode::Write)))
      return cannotWrite(Path, EC);
    File->Path = Real.str();
  }
  auto Temporary = fs::TempFile::create(File->Path + ".%%%%%%.tmp",
                                        Exists ? Status.permissions()
                                               : fs::all_read | fs::all_write);
  if (!Temporary)
    return cannotWrite(Path, errorToErrorCode(Temporary.takeError()));
  File->Temporary.emplace(std::move(*Temporary));
  File->Stream.emplace(File->Temporary->FD, /*shouldClose=*/false);
  return std::move(File);
}

Error OutputFile::commit() {
  Stream->flush();
  if (std::error_code EC = Stream->error())
    return cannotWrite(Path, EC);
  if (!Temporary)
    return Error::success();
  Error E = Temporary->keep(Path);
  Temporary.reset();
  return E ? cannotWrite(Path, errorToErrorCode(std::move(E)))
           : Error::success();
}

OutputFile::~OutputFile() {
  if (Stream) {
    Stream->flush();
    Stream->clear_error();
  }
  if (Temporary)
    consumeError(Temporary->discard());
}
