//===- LoopRegions.cpp - A region for each innermost loop -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analyze/Parallel.h"
#include "Analyze/Subject.h"
#include "Input/Functions.h"
#include "Input/Loops.h"
#include "Model/Elements.h"
#include "llvm/ADT/StringExtras.h"

namespace llvm::mca {

static std::string describePath(const Program &File,
                                ArrayRef<Statement> Function,
                                const LoopPath &Loop) {
  constexpr size_t MaxListed = 4;
  if (Loop.Choices.empty())
    return "";
  SmallVector<std::string, MaxListed> Parts;
  for (auto [Branch, Taken] : ArrayRef(Loop.Choices).take_front(MaxListed)) {
    std::string Location = File.locate(Function[Branch].Extent.Begin);
    StringRef Place =
        StringRef(Location).drop_front(File.FileName.size()).ltrim(':');
    Place = all_of(Place, isDigit) ? Place : Place.substr(Place.rfind('+'));
    Parts.push_back((Twine("the branch at ") +
                     (Place.starts_with("+") ? "" : "line ") + Place +
                     (Taken ? " is taken" : " is not taken"))
                        .str());
  }
  if (Loop.Choices.size() > MaxListed)
    Parts.push_back(utostr(Loop.Choices.size() - MaxListed) +
                    " more branches go likewise");
  std::string Text = join(Parts, ", ");
  if (Loop.NumLeftOut)
    Text += ", which leaves out " + utostr(Loop.NumLeftOut) +
            (Loop.NumLeftOut == 1 ? " instruction" : " instructions");
  return Text;
}

static Progress progressOf(const Program &File, ArrayRef<Statement> Function,
                           const LoopPath &Loop) {
  std::vector<Statement> Body;
  for (unsigned Index : Loop.Statements)
    Body.push_back(Function[Index]);
  return inferProgress(*File.CPU, Body);
}

/// Where a vector loop's left-over elements would be handled.
static ArrayRef<Statement> codeAfter(ArrayRef<Statement> Function,
                                     const LoopPath &Loop) {
  constexpr size_t MaxRemainderLength = 256;
  return Function.drop_front(*max_element(Loop.Statements) + 1)
      .take_front(MaxRemainderLength);
}

static std::vector<Region> regionsOf(const Program &File,
                                     const Routine &Function) {
  Excerpt Code = File.read(Function.Extent);
  std::vector<LoopPath> Loops = findInnermostLoops(*File.CPU, Code.Statements);
  if (Loops.empty())
    return {};
  std::vector<Region> Regions(Loops.size());
  // A vector body does more per iteration than its remainders. Between equals,
  // the longer loop is the likelier to matter.
  std::vector<std::pair<double, size_t>> Weights;
  for (auto [Loop, R] : zip(Loops, Regions)) {
    Progress Inferred = progressOf(File, Code.Statements, Loop);
    if (!Inferred.Elements && Inferred.Bytes)
      R.ElementBytes =
          findScalarBytes(*File.CPU, codeAfter(Code.Statements, Loop));
    constexpr unsigned UsualElementBytes = 4;
    unsigned Bytes = R.ElementBytes ? R.ElementBytes : UsualElementBytes;
    Weights.push_back(
        {Inferred.elementsOr(Bytes).value_or(1), Loop.Statements.size()});
  }
  size_t Main = max_element(Weights) - Weights.begin();
  std::string Name = displayName(Function);

  for (auto [Number, Loop, R] : enumerate(Loops, Regions)) {
    R.Function = Name;
    R.IsMinorLoop = Number != Main;
    R.Name = R.IsMinorLoop ? StringRef(Name + " (loop " + utostr(Number + 1) +
                                       " of " + utostr(Loops.size()) + ")")
                                 .ltrim()
                                 .str()
                           : Name;
    R.AssumedPath = describePath(File, Code.Statements, Loop);
    for (unsigned Index : Loop.Statements) {
      Range Extent = Code.Statements[Index].Extent;
      if (R.Parts.empty() || R.Parts.back().End != Extent.Begin)
        R.Parts.push_back(Extent);
      R.Parts.back().End = Extent.End;
    }
  }
  return Regions;
}

std::vector<Region> findLoopRegions(const Program &File,
                                    ArrayRef<Routine> Functions,
                                    unsigned Threads) {
  std::vector<Region> All;
  forEachInOrder(
      Functions.size(), Threads,
      [&](size_t Number) { return regionsOf(File, Functions[Number]); },
      [&](size_t, std::vector<Region> Found) {
        std::move(Found.begin(), Found.end(), std::back_inserter(All));
        return true;
      });
  return All;
}

} // namespace llvm::mca
