//===- JSONFile.cpp - Reading users' JSON ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/ToolSupport/JSONFile.h"

using namespace llvm;

static constexpr int MaxDepth = 100;

/// LLVM's parser recurses without a limit of its own.
static bool nestsTooDeeply(StringRef Text) {
  int Depth = 0;
  bool InString = false;
  for (size_t At = 0; At < Text.size() && Depth <= MaxDepth; ++At) {
    char C = Text[At];
    At += C == '\\';
    InString ^= C == '"';
    if (!InString)
      Depth += (C == '[' || C == '{') - (C == ']' || C == '}');
  }
  return Depth > MaxDepth;
}

Expected<json::Value> perf::parseJSONFile(MemoryBufferRef Text) {
  if (nestsTooDeeply(Text.getBuffer()))
    return createStringError(Text.getBufferIdentifier() +
                             ": JSON nests past the limit of " +
                             Twine(MaxDepth) + " levels");
  Expected<json::Value> Root = json::parse(Text.getBuffer());
  if (!Root)
    return createStringError(Text.getBufferIdentifier() + ": invalid JSON at " +
                             toString(Root.takeError()));
  return Root;
}
