//===- Program.cpp - The instructions of one input file -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/Program.h"

namespace llvm::mca {

std::vector<SkippedLine> Program::skippedIn(const Region &R) const {
  std::vector<SkippedLine> Lines;
  for (Range Part : R.Parts)
    for (auto It = partition_point(
             Skipped,
             [&](const auto &Line) { return Line.first < Part.Begin; });
         It != Skipped.end() && It->first <= Part.End; ++It)
      Lines.push_back(It->second);
  return Lines;
}

} // namespace llvm::mca
