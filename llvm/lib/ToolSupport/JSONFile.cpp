//===- JSONFile.cpp - Reading users' JSON ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/ToolSupport/JSONFile.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

static constexpr int MaxDepth = 100;

/// Keeps every line break, so that errors name the right line. Gives nothing if
/// the text nests too deeply, as LLVM's parser recurses without a limit.
static std::optional<std::string>
prune(StringRef Text, function_ref<bool(StringRef)> IsUnused) {
  std::string Kept;
  int Depth = 0;
  std::optional<int> UnusedDepth;
  bool InString = false, Escaped = false;
  size_t StringStart = 0, StringEnd = 0;
  for (auto [At, C] : enumerate(Text)) {
    if (C == '"' && !Escaped) {
      InString = !InString;
      (InString ? StringStart : StringEnd) = At;
    }
    Escaped = C == '\\' && !Escaped;
    if (!InString && (C == ']' || C == '}') && --Depth == UnusedDepth)
      UnusedDepth.reset();
    if (!UnusedDepth || C == '\n')
      Kept += C;
    if (InString || (C != '[' && C != '{'))
      continue;
    if (!UnusedDepth && IsUnused &&
        IsUnused(Text.slice(StringStart + 1, StringEnd)))
      UnusedDepth = Depth;
    if (++Depth > MaxDepth)
      return std::nullopt;
  }
  return Kept;
}

Expected<json::Value>
perf::parseJSONFile(MemoryBufferRef Text,
                    function_ref<bool(StringRef)> IsUnused) {
  std::optional<std::string> Kept = prune(Text.getBuffer(), IsUnused);
  if (!Kept)
    return createStringError(Text.getBufferIdentifier() +
                             ": JSON nests past the limit of " +
                             Twine(MaxDepth) + " levels");
  Expected<json::Value> Root = json::parse(*Kept);
  if (Root)
    return Root;
  // The message is "[line:column, byte=offset]: cause".
  std::string Message = toString(Root.takeError());
  auto [Place, Cause] = StringRef(Message).split("]: ");
  return createStringError(Text.getBufferIdentifier() + ":" +
                           Place.ltrim('[').split(':').first +
                           ": invalid JSON: " + Cause);
}
