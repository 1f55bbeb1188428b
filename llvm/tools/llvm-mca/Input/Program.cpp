//===- Program.cpp - The instructions of one input file -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/Program.h"

namespace llvm::mca {

template <typename T>
static std::vector<T> collect(const std::vector<std::pair<Position, T>> &Sorted,
                              const Region &R) {
  std::vector<T> Found;
  for (Range Part : R.Parts)
    for (auto It = partition_point(
             Sorted,
             [&](const auto &Entry) { return Entry.first < Part.Begin; });
         It != Sorted.end() && It->first <= Part.End; ++It)
      Found.push_back(It->second);
  return Found;
}

std::vector<SkippedLine> Program::skippedIn(const Region &R) const {
  return collect(Skipped, R);
}

Diagnostics Program::warningsIn(const Region &R) const {
  return collect(Warnings, R);
}

} // namespace llvm::mca
