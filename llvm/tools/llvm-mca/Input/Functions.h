//===- Functions.h - Naming and choosing functions ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_FUNCTIONS_H
#define INPUT_FUNCTIONS_H

#include "Input/Program.h"

namespace llvm::mca {

/// Demangled, and the same for a function in any format of file.
std::string displayName(const Routine &Function);

/// A displayed name without the ending that can change from build to build.
StringRef withoutBuildSuffix(StringRef Name);

/// A lone function's region has no heading, like a lone file's.
std::vector<Region> regionPerRoutine(ArrayRef<Routine> Functions);

/// Whether \p Wanted is \p Name, or \p Name in short.
bool goesByName(StringRef Name, StringRef Wanted);

/// The functions that go by any of \p Wanted, in the file's order. A name may
/// be mangled or not, and may leave out parameters and namespaces. If they are
/// \p Required, fails if one matches nothing.
Expected<std::vector<Routine>> selectRoutines(const Program &File,
                                              ArrayRef<std::string> Wanted,
                                              bool Required);

} // namespace llvm::mca

#endif // INPUT_FUNCTIONS_H
