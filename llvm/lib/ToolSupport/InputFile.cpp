//===- InputFile.cpp - Reading users' files -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/ToolSupport/InputFile.h"
#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

Expected<std::unique_ptr<MemoryBuffer>> perf::readFile(StringRef Path) {
  auto File = MemoryBuffer::getFileOrSTDIN(Path);
  if (!File)
    return createStringError(Path + ": " + File.getError().message());
  return std::move(*File);
}

Expected<std::unique_ptr<MemoryBuffer>>
perf::decodeText(std::unique_ptr<MemoryBuffer> File) {
  StringRef Text = File->getBuffer();
  std::string Converted;
  if (ArrayRef<char> Bytes(Text.data(), Text.size());
      hasUTF16ByteOrderMark(Bytes)) {
    if (!convertUTF16ToUTF8String(Bytes, Converted))
      return createStringError(File->getBufferIdentifier() +
                               ": invalid UTF-16; save the file as UTF-8");
    Text = Converted;
  }
  Text.consume_front("\xEF\xBB\xBF");
  if (Text.data() == File->getBufferStart() && !Text.contains('\r') &&
      (Text.empty() || Text.ends_with("\n")))
    return std::move(File);

  std::string Clean;
  Clean.reserve(Text.size() + 1);
  while (!Text.empty()) {
    size_t End = std::min(Text.find('\r'), Text.size());
    Clean += Text.take_front(End);
    Text = Text.drop_front(End);
    if (Text.consume_front("\r") && !Text.starts_with("\n"))
      Clean += '\n';
  }
  if (!Clean.empty() && Clean.back() != '\n')
    Clean += '\n';
  return MemoryBuffer::getMemBufferCopy(Clean, File->getBufferIdentifier());
}

Expected<std::unique_ptr<MemoryBuffer>> perf::readTextFile(StringRef Path) {
  auto File = readFile(Path);
  if (!File)
    return File.takeError();
  return decodeText(std::move(*File));
}
