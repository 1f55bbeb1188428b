//===- ObjectFunctions.h - Where an object file's functions are -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_OBJECTFUNCTIONS_H
#define INPUT_OBJECTFUNCTIONS_H

#include "Input/MachineCode.h"

namespace llvm::object {
class ObjectFile;
class SectionRef;
} // namespace llvm::object

namespace llvm::mca {

/// A section of code, and where it lies in the file.
struct CodeSection {
  uint64_t Address;
  Range Extent;

  Position positionOf(uint64_t At) const {
    return Extent.Begin + (At - Address);
  }
};

/// By section index.
using CodeSections = DenseMap<uint64_t, CodeSection>;

/// Fills the functions of \p Result, and marks those that are in Thumb. Code
/// that no symbol covers is named for its address, as in `sub_1a40`.
Error findFunctions(const object::ObjectFile &Object,
                    const CodeSections &Sections, MachineCodeProgram &Result);

} // namespace llvm::mca

#endif // INPUT_OBJECTFUNCTIONS_H
