//===- BuiltIn.cpp - The profiles that ship with the tools ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Profile/Profile.h"

using namespace llvm;
using namespace llvm::perf;

namespace {

struct Family {
  /// Separated by spaces.
  StringLiteral CPUs;
  StringLiteral Text;
};

} // namespace

static constexpr Family Families[] = {
#include "Families.inc"
};

Profile perf::builtInProfile(StringRef CPU) {
  for (const Family &F : Families)
    if (is_contained(split(F.CPUs, ' '), CPU))
      return cantFail(readProfile({F.Text, "built-in profile"}));
  return {};
}
