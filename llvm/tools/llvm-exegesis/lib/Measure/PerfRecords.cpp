//===- PerfRecords.cpp - Decodes what perf_event writes -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Measure/PerfRecords.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/Endian.h"
#include <linux/perf_event.h>

using namespace llvm;
using namespace llvm::exegesis;
using namespace support::endian;

Expected<Bytes> exegesis::unwrapRing(ArrayRef<uint8_t> Ring, uint64_t Tail,
                                     uint64_t Head) {
  uint64_t Size = Head - Tail;
  if (Size > Ring.size())
    return createStringError("the sample buffer was overrun");
  Bytes Records = Ring.drop_front(Tail % Ring.size()).take_front(Size);
  append_range(Records, Ring.take_front(Size - Records.size()));
  return Records;
}

Expected<PerfRecord> exegesis::takeRecord(ArrayRef<uint8_t> &Records) {
  constexpr size_t HeaderSize = sizeof(perf_event_header);
  if (Records.size() < HeaderSize)
    return createStringError("a record's header is cut short");
  size_t Size = read16le(&Records[offsetof(perf_event_header, size)]);
  if (Size < HeaderSize || Size > Records.size())
    return createStringError("a record claims " + Twine(Size) + " bytes, of " +
                             Twine(Records.size()) + " that remain");
  PerfRecord Record = {read32le(Records.data()),
                       Records.slice(HeaderSize, Size - HeaderSize)};
  Records = Records.drop_front(Size);
  return Record;
}

Expected<BranchStack> exegesis::decodeBranchStack(ArrayRef<uint8_t> Sample,
                                                  const SampleFormat &Format) {
  constexpr uint64_t OneWordFields =
      PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_IP | PERF_SAMPLE_TID |
      PERF_SAMPLE_TIME | PERF_SAMPLE_ADDR | PERF_SAMPLE_ID |
      PERF_SAMPLE_STREAM_ID | PERF_SAMPLE_CPU | PERF_SAMPLE_PERIOD;
  // PERF_FORMAT_LOST is newer than some systems' headers.
  constexpr uint64_t FormatLost = 1 << 4;
  constexpr unsigned CyclesShift = 4, Saturated = 0xffff;
  BranchStack Stack;
  if (!(Format.SampleType & PERF_SAMPLE_BRANCH_STACK))
    return Stack;

  DataExtractor Data(Sample, /*IsLittleEndian=*/true, /*AddressSize=*/8);
  DataExtractor::Cursor At(0);
  // No count that fits is as large as the sample, so this keeps sums small.
  auto Count = [&] {
    return std::min<uint64_t>(Data.getU64(At), Sample.size());
  };
  auto SkipWords = [&](uint64_t Words) {
    At.seek(At.tell() + Words * sizeof(uint64_t));
  };
  SkipWords(popcount(Format.SampleType & OneWordFields));
  if (Format.SampleType & PERF_SAMPLE_READ) {
    uint64_t Values = Format.ReadFormat & PERF_FORMAT_GROUP ? Count() : 1;
    SkipWords(popcount(Format.ReadFormat & (PERF_FORMAT_TOTAL_TIME_ENABLED |
                                            PERF_FORMAT_TOTAL_TIME_RUNNING)));
    SkipWords(Values * (1 + popcount(Format.ReadFormat &
                                     (PERF_FORMAT_ID | FormatLost))));
  }
  if (Format.SampleType & PERF_SAMPLE_CALLCHAIN)
    SkipWords(Count());
  if (Format.SampleType & PERF_SAMPLE_RAW) {
    uint32_t Size = Data.getU32(At);
    At.seek(At.tell() + Size);
  }

  uint64_t Depth = Count();
  if (Format.BranchSampleType & PERF_SAMPLE_BRANCH_HW_INDEX)
    SkipWords(1);
  while (At && Stack.size() < Depth) {
    BranchEntry &Entry = Stack.emplace_back();
    Entry.Taken.From = Data.getU64(At);
    Entry.Taken.To = Data.getU64(At);
    if (uint16_t Cycles = Data.getU64(At) >> CyclesShift;
        Cycles && Cycles != Saturated)
      Entry.Cycles = Cycles;
  }
  if (errorToBool(At.takeError()))
    return createStringError("a sample is shorter than its fields");
  return Stack;
}

uint64_t exegesis::countLostSamples(const PerfRecord &Record) {
  // The first kind has the event's id before the count.
  size_t Offset = Record.Type == PERF_RECORD_LOST ? sizeof(uint64_t) : 0;
  if ((Record.Type != PERF_RECORD_LOST &&
       Record.Type != PERF_RECORD_LOST_SAMPLES) ||
      Record.Payload.size() < Offset + sizeof(uint64_t))
    return 0;
  return read64le(&Record.Payload[Offset]);
}

Expected<BranchSamples>
exegesis::decodeBranchSamples(ArrayRef<uint8_t> Records,
                              const SampleFormat &Format) {
  BranchSamples Result;
  while (!Records.empty()) {
    Expected<PerfRecord> Record = takeRecord(Records);
    if (!Record)
      return Record.takeError();
    Result.Lost += countLostSamples(*Record);
    Result.Throttles += Record->Type == PERF_RECORD_THROTTLE;
    if (Record->Type == PERF_RECORD_SAMPLE)
      if (Error E = decodeBranchStack(Record->Payload, Format)
                        .moveInto(Result.Stacks.emplace_back()))
        return std::move(E);
  }
  return Result;
}

std::vector<unsigned> exegesis::findTripCycles(const BranchStack &Stack,
                                               const Branch &BackEdge) {
  std::vector<unsigned> Trips;
  for (size_t Older = Stack.size(); Older-- > 1;) {
    const BranchEntry &Newer = Stack[Older - 1];
    if (Stack[Older].Taken == BackEdge && Newer.Taken == BackEdge &&
        Newer.Cycles)
      Trips.push_back(*Newer.Cycles);
  }
  return Trips;
}
