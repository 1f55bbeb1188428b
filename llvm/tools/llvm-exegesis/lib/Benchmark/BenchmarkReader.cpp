//===- BenchmarkReader.cpp - Result files to records ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A line that starts with "---" always begins a YAML document, so a file can be
// cut there and its pieces parsed in parallel. The first record is read ahead
// of the rest, because it names the target that gives their names a meaning.
//
//===----------------------------------------------------------------------===//

#include "Benchmark/BenchmarkReader.h"
#include "Benchmark/RecordDecoder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Parallel.h"

using namespace llvm;
using namespace llvm::exegesis;

std::string Location::str() const { return (File + ":" + Twine(Line)).str(); }

namespace {

/// Finds the lines of positions that come in increasing order.
class LineCounter {
public:
  LineCounter(StringRef Text, Location Start)
      : Counted(Text.begin()), Where(Start) {}

  Location locate(const char *At) {
    if (At > Counted) {
      Where.Line += std::count(Counted, At, '\n');
      Counted = At;
    }
    return Where;
  }

private:
  const char *Counted;
  Location Where;
};

/// Whole documents of one file.
struct Piece {
  StringRef Text;
  Location Start;
};

/// The machine on which the first record was measured.
struct Origin {
  std::string CPU;
  std::string TripleName;
  Location Where;
};

struct PieceResult {
  std::vector<StoredBenchmark> Records;
  std::vector<SkippedRecord> Skipped;
  std::optional<std::string> Failure;
};

} // namespace

/// The offset of the first document that starts after \p From.
static size_t findDocument(StringRef Text, size_t From) {
  for (; (From = Text.find("\n---", From)) != StringRef::npos; ++From) {
    StringRef PreviousLine = Text.take_front(From).rsplit('\n').second;
    // A directive belongs to the document after it.
    if (Text.size() > From + 4 && isSpace(Text[From + 4]) &&
        !PreviousLine.starts_with("%"))
      return From + 1;
  }
  return Text.size();
}

static std::vector<Piece> cutIntoPieces(StringRef Text, StringRef FileName) {
  constexpr size_t PieceSize = 256 << 10;
  std::vector<Piece> Pieces;
  while (!Text.empty()) {
    size_t Size = findDocument(Text, PieceSize);
    Pieces.push_back({Text.take_front(Size), {FileName}});
    Text = Text.drop_front(Size);
  }
  std::vector<unsigned> Lines(Pieces.size());
  parallelFor(0, Pieces.size(),
              [&](size_t I) { Lines[I] = count(Pieces[I].Text, '\n'); });
  unsigned Line = 1;
  for (auto [Part, Count] : zip(Pieces, Lines))
    Part.Start.Line = std::exchange(Line, Line + Count);
  return Pieces;
}

/// Words \p Problem as a compiler would, with the line that it is about.
static std::string describe(const TextProblem &Problem, StringRef Text,
                            Location Start) {
  constexpr size_t MaxQuoted = 100;
  size_t LineStart = Text.rfind('\n', Problem.At - Text.begin()) + 1;
  StringRef Line = Text.substr(LineStart).split('\n').first;
  std::string Message =
      LineCounter(Text, Start).locate(Problem.At).str() + ": ";
  Message += Line.starts_with("...---")
                 ? "two files were joined without a line break; put '---' on "
                   "a line of its own"
                 : Problem.Message;
  Message += "\n  ";
  for (char C : Line.ltrim().take_front(MaxQuoted))
    Message += isPrint(C) ? C : '?';
  return Message;
}

/// The origin of the first record in \p Pieces, which are those of \p FileName.
static Expected<Origin> findOrigin(ArrayRef<Piece> Pieces, StringRef FileName) {
  for (const Piece &Part : Pieces) {
    RecordParser Parser(Part.Text);
    if (std::optional<ParsedRecord> First = Parser.next())
      return Origin{
          First->Record.CPUName, First->Record.TripleName,
          LineCounter(Parser.text(), Part.Start).locate(First->CPUNameAt)};
    if (Parser.problem())
      return createStringError(
          describe(*Parser.problem(), Parser.text(), Part.Start));
  }
  return createStringError(FileName + ": no benchmarks to analyze");
}

static Expected<std::unique_ptr<perf::Machine>>
createMachine(const Origin &First, const ReadOptions &Options) {
  perf::MachineSpec Spec = Options.Machine;
  std::string Context;
  if (!Options.OverrideMachine) {
    Context = First.Where.str() + ": ";
    if (First.CPU.empty() || First.TripleName.empty())
      return createStringError(Context +
                               "cpu_name and llvm_triple must not be empty");
    Spec.CPU = First.CPU;
    Spec.TripleName = First.TripleName;
  }
  auto M = perf::Machine::create(Spec);
  if (!M)
    return createStringError(Context + toString(M.takeError()));
  if (!(*M)->schedModel().hasInstrSchedModel())
    return createStringError(
        Context + "LLVM has no scheduling model for '" + (*M)->cpu() +
        "'; choose a CPU with -analysis-override-benchmark-triple-and-cpu "
        "-mcpu=NAME");
  return M;
}

static std::optional<Rejection> checkOrigin(const ParsedRecord &Parsed,
                                            const Origin &First) {
  const Benchmark &Record = Parsed.Record;
  // Vendor and system do not bear on the model.
  if (Record.CPUName == First.CPU && (Record.TripleName == First.TripleName ||
                                      Triple(Record.TripleName).getArch() ==
                                          Triple(First.TripleName).getArch()))
    return std::nullopt;
  return Rejection{{Parsed.CPUNameAt,
                    "this record is of '" + Record.CPUName + "' (" +
                        Record.TripleName + "), but that at " +
                        First.Where.str() + " is of '" + First.CPU + "' (" +
                        First.TripleName + "); analyze one CPU at a time"},
                   /*Malformed=*/true};
}

static PieceResult readPiece(const Piece &Part, const Origin &First,
                             const RecordDecoder &Decoder) {
  PieceResult Result;
  RecordParser Parser(Part.Text);
  LineCounter Lines(Parser.text(), Part.Start);
  while (std::optional<ParsedRecord> Parsed = Parser.next()) {
    std::optional<Rejection> Rejected = checkOrigin(*Parsed, First);
    if (!Rejected)
      Rejected = Decoder.decode(*Parsed);

    if (!Rejected) {
      Result.Records.push_back(
          {std::move(Parsed->Record), Lines.locate(Parsed->At)});
    } else if (!Rejected->Malformed) {
      Result.Skipped.push_back(
          {Lines.locate(Rejected->At), std::move(Rejected->Message)});
    } else {
      Result.Failure = describe(*Rejected, Parser.text(), Part.Start);
      return Result;
    }
  }
  if (Parser.problem())
    Result.Failure = describe(*Parser.problem(), Parser.text(), Part.Start);
  return Result;
}

Expected<BenchmarkSet> exegesis::readBenchmarks(ArrayRef<MemoryBufferRef> Files,
                                                const ReadOptions &Options) {
  assert(!Files.empty() && "nothing to read");
  BenchmarkSet Set;
  for (MemoryBufferRef File : Files)
    Set.FileNames.push_back(File.getBufferIdentifier().str());

  std::vector<Piece> Pieces;
  std::optional<Origin> First;
  for (auto [File, Name] : zip(Files, Set.FileNames)) {
    std::vector<Piece> OfFile = cutIntoPieces(File.getBuffer(), Name);
    Expected<Origin> Found = findOrigin(OfFile, Name);
    if (!Found)
      return Found.takeError();
    if (!First)
      First = std::move(*Found);
    append_range(Pieces, OfFile);
  }
  if (Error E = createMachine(*First, Options).moveInto(Set.Machine))
    return std::move(E);

  RecordDecoder Decoder(*Set.Machine);
  std::vector<PieceResult> Results(Pieces.size());
  parallelFor(0, Pieces.size(), [&](size_t I) {
    Results[I] = readPiece(Pieces[I], *First, Decoder);
  });

  size_t NumRecords = 0;
  for (const PieceResult &Result : Results) {
    if (Result.Failure)
      return createStringError(*Result.Failure);
    NumRecords += Result.Records.size();
  }
  Set.Records.reserve(NumRecords);
  for (PieceResult &Result : Results) {
    llvm::move(std::exchange(Result.Records, {}),
               std::back_inserter(Set.Records));
    llvm::move(Result.Skipped, std::back_inserter(Set.Skipped));
  }
  return std::move(Set);
}
