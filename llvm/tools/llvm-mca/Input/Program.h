//===- Program.h - The instructions of one input file ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_PROGRAM_H
#define INPUT_PROGRAM_H

#include "llvm/MC/MCInst.h"
#include "llvm/Machine/Machine.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/StringSaver.h"
#include <optional>

namespace llvm::mca {

class Instrument;
using InstrumentList = SmallVector<Instrument *>;

/// Messages for standard error, in order.
using Diagnostics = std::vector<SMDiagnostic>;

inline void warn(Diagnostics &Messages, StringRef Where, const Twine &Text) {
  Messages.emplace_back(Where, llvm::SourceMgr::DK_Warning, Text.str());
}

inline void note(Diagnostics &Messages, StringRef Where, const Twine &Text) {
  Messages.emplace_back(Where, llvm::SourceMgr::DK_Note, Text.str());
}

/// A place in a program: an instruction's number in text, a byte offset in
/// machine code.
using Position = uint64_t;

struct Range {
  Position Begin = 0, End = 0;
  bool contains(Position P) const { return Begin <= P && P < End; }
};

struct Statement {
  MCInst Inst;
  Range Extent;
  /// Where a branch leads, if that is known.
  std::optional<Position> Target;
  /// Null if none is active.
  const InstrumentList *Instruments = nullptr;
  /// False for bytes that are no instruction.
  bool Decoded = true;
};

struct Excerpt {
  std::vector<Statement> Statements;
  /// Whatever the statements point to and the program does not own.
  std::shared_ptr<void> Storage;
};

struct Routine {
  /// As the file spells them, and so perhaps mangled. The first is shown.
  SmallVector<StringRef, 1> Names;
  Range Extent;
};

/// Instructions that are analysed together, as the body of a loop.
struct Region {
  std::string Name;
  SmallVector<Range, 1> Parts;
  /// False for a whole file, whose report has no heading.
  bool Titled = true;
  /// For a loop, the function that holds it.
  std::string Function;
  /// Such as a vector loop's remainder. Comparisons leave these out.
  bool IsMinorLoop = false;
  /// Which way the branches inside a loop are taken to go.
  std::string AssumedPath;
  /// For a loop of untyped vectors, the element size of the code after it.
  unsigned ElementBytes = 0;
  /// Given by the user; otherwise it is inferred from the code.
  std::optional<double> ElementsPerIteration;
};

struct SkippedLine {
  /// Such as "loop.s:12".
  std::string Location;
  std::string Text;
  std::string Reason;
};

/// Threads may share a program once it has been read.
class Program {
public:
  virtual ~Program() = default;

  virtual Excerpt read(ArrayRef<Range> Parts) const = 0;

  /// Such as "loop.s:12" or "loop.o:dot+0x1c".
  virtual std::string locate(Position P) const = 0;

  /// The rest of the source line from the instruction on, if there is text.
  virtual StringRef sourceText(const Statement &S) const { return {}; }

  /// The unparsed lines that lie within \p R or border on it.
  std::vector<SkippedLine> skippedIn(const Region &R) const;
  Diagnostics warningsIn(const Region &R) const;

  std::string FileName;
  std::unique_ptr<perf::Machine> CPU;
  /// The syntax variant that the file is written in.
  unsigned Syntax = 0;
  /// The features that its instructions need beyond the CPU's, as for -mattr.
  std::string ExtraFeatures;
  /// In order of position.
  std::vector<Routine> Routines;
  /// What is analysed unless functions or loops are asked for.
  std::vector<Region> Regions;
  /// Each with the position of the next instruction, in that order.
  std::vector<std::pair<Position, SkippedLine>> Skipped;

  /// Likewise, of data among the code; for a region that holds it to pass on.
  std::vector<std::pair<Position, SMDiagnostic>> Warnings;

  BumpPtrAllocator NameStorage;
  StringSaver Names{NameStorage};
};

} // namespace llvm::mca

#endif // INPUT_PROGRAM_H
