//===- PerfRecords.h - Decodes what perf_event writes ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Pure functions over bytes, which serve both the live ring buffer and
// perf.data files. No size in the input is trusted.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFRECORDS_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFRECORDS_H

#include "Snippet/Workload.h"

namespace llvm::exegesis {

/// The bytes of \p Ring from \p Tail to \p Head, which count all bytes ever
/// written.
Expected<Bytes> unwrapRing(ArrayRef<uint8_t> Ring, uint64_t Tail,
                           uint64_t Head);

struct PerfRecord {
  uint32_t Type;
  /// What follows the header.
  ArrayRef<uint8_t> Payload;
};

/// Removes the first record from \p Records.
Expected<PerfRecord> takeRecord(ArrayRef<uint8_t> &Records);

/// The fields of perf_event_attr that decide a sample's layout.
struct SampleFormat {
  uint64_t SampleType = 0, ReadFormat = 0, BranchSampleType = 0;
};

struct BranchEntry {
  Branch Taken;
  /// Since the entry before. Absent if not recorded, or too many to record.
  std::optional<uint16_t> Cycles;
};

/// Newest first.
using BranchStack = SmallVector<BranchEntry, 32>;

/// Empty if \p Format has no branch stack.
Expected<BranchStack> decodeBranchStack(ArrayRef<uint8_t> Sample,
                                        const SampleFormat &Format);

/// The number of samples that a record of loss reports; zero for any other.
uint64_t countLostSamples(const PerfRecord &Record);

struct BranchSamples {
  std::vector<BranchStack> Stacks;
  uint64_t Lost = 0, Throttles = 0;
};

Expected<BranchSamples> decodeBranchSamples(ArrayRef<uint8_t> Records,
                                            const SampleFormat &Format);

/// The cycles of each whole trip in \p Stack, oldest first. Only \p BackEdge
/// directly after itself times a trip.
std::vector<unsigned> findTripCycles(const BranchStack &Stack,
                                     const Branch &BackEdge);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_MEASURE_PERFRECORDS_H
