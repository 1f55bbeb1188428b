//===- Input.h - Opening a file of any supported kind ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_INPUT_H
#define INPUT_INPUT_H

#include "Input/Program.h"

namespace llvm::mca {

enum class InputFormat { Auto, Assembly, Object, Listing, Hex };

struct InputOptions {
  /// The empty parts are taken from the file, or else from the host.
  perf::MachineSpec Target;
  InputFormat Format = InputFormat::Auto;
  bool SkipParseFailures = false;
  bool Instruments = true;
};

/// Messages may be added even if this fails.
Expected<std::unique_ptr<Program>> readProgram(MemoryBufferRef File,
                                               const InputOptions &Options,
                                               Diagnostics &Messages);

} // namespace llvm::mca

#endif // INPUT_INPUT_H
