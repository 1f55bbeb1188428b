//===- MachineCode.h - Programs that are bytes ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_MACHINECODE_H
#define INPUT_MACHINECODE_H

#include "Input/Input.h"
#include "llvm/ADT/DenseMap.h"

namespace llvm::mca {

/// Decodes only what is asked for, so a large library costs little memory.
class MachineCodeProgram : public Program {
public:
  Excerpt read(ArrayRef<Range> Parts) const override;

  /// Positions are offsets into this.
  ArrayRef<uint8_t> Bytes;
  /// A CPU that can decode all of them.
  std::unique_ptr<perf::Machine> Dialect;
  /// The other of Arm and Thumb, and the sorted functions written in it.
  std::unique_ptr<perf::Machine> OtherDialect;
  std::vector<Range> InOtherDialect;
  /// By the place that the linker will patch: where a branch there leads, if
  /// within its section. Sorted.
  std::vector<std::pair<Position, std::optional<Position>>> Relocations;
  bool Instruments = true;

  /// The function that holds \p P, if any.
  const Routine *routineAt(Position P) const;
};

bool looksLikeObject(StringRef Contents);

/// \p File must outlive the program.
Expected<std::unique_ptr<Program>> readObject(MemoryBufferRef File,
                                              const InputOptions &Options,
                                              Diagnostics &Messages);

/// Meant for text that has already failed to parse as assembly.
bool looksLikeHex(StringRef Text);

/// Each line is a region: hex digits, perhaps followed by more columns.
Expected<std::unique_ptr<Program>> readHex(MemoryBufferRef Text,
                                           std::unique_ptr<perf::Machine> CPU,
                                           const InputOptions &Options);

} // namespace llvm::mca

#endif // INPUT_MACHINECODE_H
