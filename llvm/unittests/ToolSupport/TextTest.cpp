//===- TextTest.cpp - Text in and out -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Support/raw_ostream.h"
#include "llvm/ToolSupport/CSV.h"
#include "llvm/ToolSupport/InputFile.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::perf;

static std::string decoded(StringRef Bytes) {
  return cantFail(decodeText(MemoryBuffer::getMemBufferCopy(Bytes)))
      ->getBuffer()
      .str();
}

static std::string cell(StringRef Text) {
  std::string Result;
  raw_string_ostream OS(Result);
  writeCSVText(OS, Text);
  return Result;
}

TEST(InputFile, EverySavedFormGivesTheCleanText) {
  EXPECT_EQ(decoded("a\r\nb"), "a\nb\n");
  EXPECT_EQ(decoded("a\rb\r"), "a\nb\n");
  EXPECT_EQ(decoded("\xEF\xBB\xBFx\n"), "x\n");
  EXPECT_EQ(decoded(StringRef("\xFF\xFEx\0\n\0", 6)), "x\n");
  EXPECT_EQ(decoded(""), "");
}

TEST(CSV, TextStaysText) {
  EXPECT_EQ(cell("plain"), "plain");
  EXPECT_EQ(cell("a,\"b\"\n"), "\"a,\"\"b\"\"\n\"");
  EXPECT_EQ(cell("=1+1"), "'=1+1");
  EXPECT_EQ(cell(" @x,y"), "\"' @x,y\"");
}
