//===- PerfData.cpp - Branch stacks from a perf.data file -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A file has a header, each event's perf_event_attr with the ids by which its
// samples name it, and the records. Written to a pipe, it has a short header,
// and the events come as records.
//
//===----------------------------------------------------------------------===//

#include "Measure/PerfData.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/Endian.h"
#include <linux/perf_event.h>
#include <map>

using namespace llvm;
using namespace llvm::exegesis;

namespace {

using Data = ArrayRef<uint8_t>;

/// Records that perf adds to the kernel's.
enum ToolRecord {
  HeaderAttr = 64,
  TracingData = 66,
  AuxTrace = 71,
  Compressed = 81,
  Compressed2 = 83
};

class Reader {
public:
  explicit Reader(Data File) : File(File) {}

  /// Returns the records.
  Expected<Data> readHeader();
  Expected<uint64_t> readRecords(Data Records,
                                 function_ref<void(const BranchStack &)> Visit);

private:
  Expected<Data> getSection(Data Place) const;
  void addEvent(Data Attributes, Data IDs);
  Expected<SampleFormat> findFormat(Data Sample) const;
  Error readRecord(Data &Records,
                   function_ref<void(const BranchStack &)> Visit);

  Data File;
  std::vector<SampleFormat> Formats;
  std::map<uint64_t, SampleFormat> FormatsByID;
  uint64_t Lost = 0;
};

} // namespace

static constexpr size_t WordSize = 8, SectionSize = 2 * WordSize;

/// Zero past the end, as for the fields that an older perf did not write.
static uint64_t readWord(Data Bytes, size_t Offset) {
  return Offset + WordSize <= Bytes.size()
             ? support::endian::read64le(&Bytes[Offset])
             : 0;
}

Expected<Data> Reader::getSection(Data Place) const {
  uint64_t Offset = readWord(Place, 0), Size = readWord(Place, WordSize);
  if (Offset > File.size() || Size > File.size() - Offset)
    return createStringError("the file is cut short");
  return File.slice(Offset, Size);
}

void Reader::addEvent(Data Attributes, Data IDs) {
  Formats.push_back(
      {readWord(Attributes, offsetof(perf_event_attr, sample_type)),
       readWord(Attributes, offsetof(perf_event_attr, read_format)),
       readWord(Attributes, offsetof(perf_event_attr, branch_sample_type))});
  for (size_t Offset = 0; Offset < IDs.size(); Offset += WordSize)
    FormatsByID[readWord(IDs, Offset)] = Formats.back();
}

Expected<Data> Reader::readHeader() {
  enum Offsets {
    Size = 8,
    EventSize = 16,
    Events = 24,
    Records = 40,
    End = 56
  };
  constexpr uint64_t PipeHeaderSize = 16;
  StringRef Magic = toStringRef(File.take_front(WordSize));
  if (Magic == "2ELIFREP")
    return createStringError("big-endian recordings are not supported");
  if (Magic != "PERFILE2")
    return createStringError(
        "not a perf.data file; record one with 'perf record -b'");
  if (readWord(File, Size) == PipeHeaderSize)
    return File.drop_front(PipeHeaderSize);
  if (File.size() < End)
    return createStringError("the file is cut short");

  uint64_t Stride = readWord(File, EventSize);
  if (Stride < PERF_ATTR_SIZE_VER0 + SectionSize)
    return createStringError("the header is damaged");
  Expected<Data> Table = getSection(File.drop_front(Events));
  if (!Table)
    return Table;
  size_t IDBytes = 0;
  for (Data Rest = *Table; Rest.size() >= Stride;
       Rest = Rest.drop_front(Stride)) {
    Data Entry = Rest.take_front(Stride);
    Expected<Data> IDs = getSection(Entry.take_back(SectionSize));
    if (!IDs)
      return IDs;
    if ((IDBytes += IDs->size()) > File.size())
      return createStringError("the header is damaged");
    addEvent(Entry.drop_back(SectionSize), *IDs);
  }
  if (readWord(File, Records + WordSize) == 0)
    return createStringError(
        "there are no records; perf may have been killed before it finished");
  return getSection(File.drop_front(Records));
}

Expected<SampleFormat> Reader::findFormat(Data Sample) const {
  if (Formats.empty())
    return createStringError("a sample comes before any event");
  // perf makes sure that all events keep their id in the same place.
  uint64_t Type = Formats.front().SampleType;
  if (Formats.size() == 1 ||
      !(Type & (PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_ID)))
    return Formats.front();
  size_t Position =
      Type & PERF_SAMPLE_IDENTIFIER
          ? 0
          : popcount(Type & (PERF_SAMPLE_IP | PERF_SAMPLE_TID |
                             PERF_SAMPLE_TIME | PERF_SAMPLE_ADDR));
  auto Found = FormatsByID.find(readWord(Sample, Position * WordSize));
  if (Found == FormatsByID.end())
    return createStringError("a sample belongs to no event");
  return Found->second;
}

Error Reader::readRecord(Data &Records,
                         function_ref<void(const BranchStack &)> Visit) {
  Expected<PerfRecord> Record = takeRecord(Records);
  if (!Record)
    return Record.takeError();
  Data Payload = Record->Payload;
  Lost += countLostSamples(*Record);
  switch (Record->Type) {
  case PERF_RECORD_SAMPLE: {
    Expected<SampleFormat> Format = findFormat(Payload);
    if (!Format)
      return Format.takeError();
    Expected<BranchStack> Stack = decodeBranchStack(Payload, *Format);
    if (!Stack)
      return Stack.takeError();
    // A call stack's neighbours are not the ends of one block.
    if (!(Format->BranchSampleType & PERF_SAMPLE_BRANCH_CALL_STACK))
      Visit(*Stack);
    break;
  }
  case HeaderAttr: {
    size_t Size = std::min<size_t>(readWord(Payload, 0) >> 32, Payload.size());
    addEvent(Payload.take_front(Size), Payload.drop_front(Size));
    break;
  }
  case TracingData:
  case AuxTrace: { // Data follows that the record's size leaves out.
    uint64_t Size = readWord(Payload, 0);
    if (Record->Type == TracingData)
      Size = Payload.size() < 4 ? 0 : support::endian::read32le(Payload.data());
    if (Size > Records.size())
      return createStringError("the file is cut short");
    Records = Records.drop_front(Size);
    break;
  }
  case Compressed:
  case Compressed2:
    return createStringError("the records are compressed; expand them with "
                             "'perf inject -i FILE -o NEW'");
  }
  return Error::success();
}

Expected<uint64_t>
Reader::readRecords(Data Records,
                    function_ref<void(const BranchStack &)> Visit) {
  while (!Records.empty()) {
    size_t Offset = Records.data() - File.data();
    if (Error E = readRecord(Records, Visit))
      return createStringError("at byte " + Twine(Offset) + ": " +
                               toString(std::move(E)));
  }
  bool HasStacks = false;
  for (const SampleFormat &Format : Formats)
    HasStacks |= (Format.SampleType & PERF_SAMPLE_BRANCH_STACK) &&
                 (Format.BranchSampleType & PERF_SAMPLE_BRANCH_ANY);
  if (!HasStacks)
    return createStringError(
        "it does not record every branch; use 'perf record -b'");
  return Lost;
}

Expected<uint64_t>
exegesis::forEachBranchStack(ArrayRef<uint8_t> File,
                             function_ref<void(const BranchStack &)> Visit) {
  Reader R(File);
  Expected<Data> Records = R.readHeader();
  if (!Records)
    return Records.takeError();
  return R.readRecords(*Records, Visit);
}
