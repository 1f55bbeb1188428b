//===- Comparison.cpp - Pairing regions and deciding the gate -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compare/Comparison.h"
#include "Input/Functions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

namespace llvm::mca {

/// Keeps rounding from failing a gate that the change exactly meets.
static constexpr double GateTolerance = 1e-9;

static std::optional<double> percentChange(std::optional<double> From,
                                           std::optional<double> To) {
  if (!From || !To || (!*From && *To))
    return std::nullopt;
  return *From == *To ? 0 : (*To / *From - 1) * 100;
}

std::optional<double> Statistic::changePercent(unsigned Input) const {
  return percentChange(Values.front(), Values[Input]);
}

std::string Comparison::label(size_t Region) const {
  return Regions[Region].Name.empty() ? "[" + utostr(Region) + "]"
                                      : Regions[Region].Name;
}

/// The names that several of one input's regions come to without their build
/// suffixes. Those regions pair only by their full names.
static StringSet<> findAmbiguousStems(ArrayRef<InputReport> Inputs) {
  StringSet<> Ambiguous;
  for (const InputReport &Input : Inputs) {
    StringSet<> Seen;
    for (const RegionReport &R : Input.Regions)
      if (StringRef Stem = withoutBuildSuffix(R.Source->Name);
          !R.Source->IsMinorLoop && !Seen.insert(Stem).second)
        Ambiguous.insert(Stem);
  }
  return Ambiguous;
}

static std::vector<RegionComparison>
pairRegions(MutableArrayRef<InputReport> Inputs) {
  // A whole file is compared with another's only region, whatever its name.
  auto IsCompared = [&](const RegionReport &R) {
    return !R.Source->IsMinorLoop || Inputs.size() == 1;
  };
  StringRef OnlyName;
  bool AllAreSingle = all_of(Inputs, [&](const InputReport &Input) {
    return count_if(Input.Regions, IsCompared) == 1;
  });
  for (const InputReport &Input : Inputs)
    for (const RegionReport &R : make_filter_range(Input.Regions, IsCompared))
      if (OnlyName.empty() || R.Source->Titled)
        OnlyName =
            R.Source->Name.empty() ? OnlyName : StringRef(R.Source->Name);

  std::vector<RegionComparison> Pairs;
  StringMap<SmallVector<unsigned, 1>> ByName;
  StringSet<> Ambiguous = findAmbiguousStems(Inputs);
  for (auto [Number, Input] : enumerate(Inputs)) {
    StringMap<unsigned> Seen;
    for (RegionReport &R : make_filter_range(Input.Regions, IsCompared)) {
      StringRef Name =
          AllAreSingle && (!R.Source->Titled || R.Source->Name.empty())
              ? OnlyName
              : StringRef(R.Source->Name);
      StringRef Stem = withoutBuildSuffix(Name),
                Key = Ambiguous.contains(Stem) ? Name : Stem;
      SmallVector<unsigned, 1> &Namesakes = ByName[Key];
      unsigned Occurrence = Seen[Key]++;
      if (Occurrence == Namesakes.size()) {
        Namesakes.push_back(Pairs.size());
        Pairs.push_back(
            {Name.str(), SmallVector<ComparisonEntry, 2>(Inputs.size())});
      }
      // A region that could not be analysed still holds its position.
      if (R.Judgement)
        Pairs[Namesakes[Occurrence]].Entries[Number].Report = &R;
    }
  }
  erase_if(Pairs, [](const RegionComparison &Pair) {
    return none_of(Pair.Entries,
                   [](const ComparisonEntry &E) { return E.Report; });
  });
  return Pairs;
}

/// Two builds of a loop walk the same arrays. So a vector copy, which has no
/// type, gets the element size of its scalar partner; and a loop that counts by
/// one does one of the steps that its partner has unrolled.
static void shareElementSizes(RegionComparison &Pair) {
  SmallVector<Verdict *, 4> Verdicts;
  for (ComparisonEntry &E : Pair.Entries)
    if (E.Report)
      Verdicts.push_back(&*E.Report->Judgement);
  Verdict **Known =
      find_if(Verdicts, [](Verdict *V) { return V->Inferred.Elements; });
  if (Known == Verdicts.end())
    Known =
        find_if(Verdicts, [](Verdict *V) { return V->ElementsPerIteration; });

  if (Known == Verdicts.end()) {
    auto Bytes =
        map_range(Verdicts, [](Verdict *V) { return V->Inferred.Bytes; });
    Pair.CountsBytes = !is_contained(Bytes, 0u) && !all_equal(Bytes);
    if (Pair.CountsBytes)
      for (Verdict *V : Verdicts)
        V->ElementsPerIteration = V->Inferred.Bytes;
    return;
  }
  double KnownBytes = (*Known)->Inferred.Bytes,
         KnownElements = *(*Known)->ElementsPerIteration;
  for (Verdict *V : Verdicts) {
    if (V->Inferred.Elements)
      continue;
    if (KnownBytes && V->Inferred.Bytes)
      V->ElementsPerIteration = KnownElements * V->Inferred.Bytes / KnownBytes;
    else if (!KnownBytes && V->Inferred.CountsByOne)
      V->ElementsPerIteration = 1;
  }
}

static void computeChanges(RegionComparison &Pair) {
  Pair.PerElement = all_of(Pair.Entries, [](const ComparisonEntry &E) {
    return !E.Report || E.verdict().cyclesPerElement();
  });
  auto Cost = [&](const ComparisonEntry &E,
                  bool Measured) -> std::optional<double> {
    if (!E.Report || (Measured && !(E.Report->Measured &&
                                    E.Report->Measured->CyclesPerIteration)))
      return std::nullopt;
    return (Measured ? *E.Report->Measured->CyclesPerIteration
                     : E.verdict().CyclesPerIteration) /
           (Pair.PerElement ? *E.verdict().ElementsPerIteration : 1);
  };
  for (ComparisonEntry &E : Pair.Entries) {
    E.ChangePercent =
        percentChange(Cost(Pair.Entries.front(), false), Cost(E, false));
    E.MeasuredChangePercent =
        percentChange(Cost(Pair.Entries.front(), true), Cost(E, true));
  }
}

static std::vector<std::string> decideGate(const Comparison &C) {
  std::vector<std::string> Failures;
  for (auto [Number, Pair] : enumerate(C.Regions)) {
    if (!Pair.Entries.front().Report)
      continue;
    for (auto [E, Input] : drop_begin(zip(Pair.Entries, C.Inputs))) {
      if (!E.Report)
        Failures.push_back(
            formatv("{0} has no partner in {1}", C.label(Number), Input.Name));
      else if (E.ChangePercent.value_or(0) > *C.Threshold + GateTolerance)
        Failures.push_back(formatv("{0} is {1:F1}% slower per {2} in {3}",
                                   C.label(Number), *E.ChangePercent,
                                   Pair.PerElement ? "element" : "iteration",
                                   Input.Name));
    }
  }
  for (const InputReport &Input : C.Inputs)
    if (Input.NumSkipped)
      Failures.push_back(formatv("{0} instruction{1} of {2} had to be skipped",
                                 Input.NumSkipped,
                                 Input.NumSkipped == 1 ? "" : "s", Input.Name));
  return Failures;
}

Comparison compare(MutableArrayRef<InputReport> Inputs, ModelKind Model,
                   std::optional<double> Threshold) {
  Comparison Result{Inputs, Model, pairRegions(Inputs), Threshold};
  for_each(Result.Regions, shareElementSizes);
  for_each(Result.Regions, computeChanges);
  if (Threshold)
    Result.GateFailures = decideGate(Result);
  return Result;
}

} // namespace llvm::mca
