//===- Functions.cpp - Naming and choosing functions ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/Functions.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"

namespace llvm::mca {

/// The demangler recurses once per level of nesting.
static constexpr size_t MaxMangledLength = 8192;

static std::string demangled(StringRef Name) {
  // objdump appends a shared library's symbol version.
  if (!Name.starts_with("?"))
    Name = Name.split("@@").first;
  if (Name.size() > MaxMangledLength)
    return Name.str();
  // A listing's names may come from GNU's demangler, which writes "> >".
  std::string Text = demangle(Name);
  for (size_t At = 0; (At = Text.find("> >", At)) != std::string::npos;)
    Text.erase(++At, 1);
  return Text;
}

std::string displayName(const Routine &Function) {
  return demangled(Function.Names.front());
}

StringRef withoutBuildSuffix(StringRef Name) {
  // Compilers name their clones `f.isra.0`, or demangled `f(int) (.isra.0)`.
  for (StringRef Kind : {".isra.", ".constprop.", ".part.", ".lto_priv.",
                         ".llvm.", ".specialized."})
    Name = Name.split(Kind).first;
  if (!Name.consume_back(" ("))
    Name.consume_back(" [clone ");
  // Rust ends a name with a hash.
  auto [Path, Hash] = Name.rsplit("::h");
  return Hash.size() == 16 && all_of(Hash, isHexDigit) ? Path : Name;
}

std::vector<Region> regionPerRoutine(ArrayRef<Routine> Functions) {
  std::vector<Region> Regions;
  for (const Routine &Function : Functions)
    Regions.push_back({displayName(Function),
                       {Function.Extent},
                       /*Titled=*/Functions.size() > 1});
  return Regions;
}

/// Cuts \p Name before the \p Open that matches its last \p Close.
static StringRef dropBracketed(StringRef Name, char Open, char Close) {
  int Depth = 0;
  for (size_t At = Name.rfind(Close); At != StringRef::npos; --At) {
    Depth += (Name[At] == Close) - (Name[At] == Open);
    if (!Depth)
      return Name.take_front(At);
  }
  return Name;
}

static bool endsWithName(StringRef Full, StringRef Wanted) {
  return Full.consume_back(Wanted) &&
         (Full.empty() || Full.ends_with("::") || Full.ends_with(" "));
}

static bool goesBy(StringRef Symbol, StringRef Readable, StringRef Wanted) {
  // Mach-O adds an underscore, and gcc names its clones `f.constprop.0`.
  StringRef Base = Symbol.split('.').first;
  if (Symbol == Wanted || Base == Wanted ||
      (Base.consume_front("_") && Base == Wanted) ||
      endsWithName(Readable, Wanted))
    return true;
  StringRef Bare =
      dropBracketed(withoutBuildSuffix(Readable.split(" (.").first), '(', ')');
  return endsWithName(Bare, Wanted) ||
         (Bare.ends_with(">") &&
          endsWithName(dropBracketed(Bare, '<', '>'), Wanted));
}

bool goesByName(StringRef Name, StringRef Wanted) {
  return goesBy(Name, Name, Wanted);
}

static Error noSuchFunction(const Program &File, StringRef Wanted) {
  constexpr size_t MaxListed = 10;
  std::vector<std::string> Known;
  for (const Routine &Function : File.Routines) {
    StringRef Name = Function.Names.front();
    bool IsNear = Name.contains_insensitive(Wanted) ||
                  Wanted.edit_distance(Name, true, 2) <= 2;
    if (!Name.empty() && Known.size() < MaxListed &&
        (IsNear || File.Routines.size() <= MaxListed))
      Known.push_back(displayName(Function));
  }
  return createStringError(
      File.FileName + ": no function is named '" + Wanted + "'" +
      (Known.empty() ? "" : "; it has " + join(Known, ", ")));
}

Expected<std::vector<Routine>> selectRoutines(const Program &File,
                                              ArrayRef<std::string> Wanted,
                                              bool Required) {
  std::vector<Routine> Selected;
  SmallBitVector Found(Wanted.size());
  for (const Routine &Function : File.Routines) {
    std::optional<StringRef> Matching;
    for (StringRef Symbol : Function.Names) {
      std::string Readable = demangled(Symbol);
      for (auto [Number, Name] : enumerate(Wanted))
        if (goesBy(Symbol, Readable, Name)) {
          Found.set(Number);
          Matching = Matching.value_or(Symbol);
        }
    }
    if (Matching)
      Selected.push_back({{*Matching}, Function.Extent});
  }
  if (int Missing = Found.find_first_unset(); Required && Missing >= 0)
    return noSuchFunction(File, Wanted[Missing]);
  return Selected;
}

} // namespace llvm::mca
