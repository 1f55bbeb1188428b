//===- RecordParser.h - YAML to records -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The part of reading that needs no target. A record names its target after
// its instructions, so those stay text here; RecordDecoder finishes them.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_RECORDPARSER_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_RECORDPARSER_H

#include "Benchmark/Benchmark.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/YAMLParser.h"

namespace llvm::exegesis {

/// Something wrong at a place in the text being read.
struct TextProblem {
  const char *At;
  std::string Message;
};

struct Scalar {
  StringRef Text;
  const char *At = nullptr;
};

/// Valid until the parser's next record.
struct ParsedRecord {
  /// Without its instructions and initial register values.
  Benchmark Record;
  SmallVector<Scalar, 16> Instructions;
  SmallVector<Scalar, 32> RegisterValues;
  const char *At = nullptr;
  const char *CPUNameAt = nullptr;
  SmallVector<const char *, 16> MeasurementsAt;
};

class RecordParser {
public:
  /// \p Text holds whole YAML documents and must outlive the parser.
  explicit RecordParser(StringRef Text);

  /// What positions point into. It has the same lines as the given text.
  StringRef text() const { return Text; }

  /// Returns nothing at the end of the text, or at its first problem.
  std::optional<ParsedRecord> next();

  const std::optional<TextProblem> &problem() const { return Problem; }

private:
  void fail(const char *At, const Twine &Message);
  const char *positionOf(const yaml::Node &Node) const;

  Scalar readScalar(yaml::Node &Node);
  template <typename Number> Number readNumber(yaml::Node &Node);
  void readList(yaml::Node &Node, function_ref<void(yaml::Node &)> ReadItem);
  /// \p ReadField returns false for a key that it does not know.
  void readMapping(yaml::Node &Node, ArrayRef<StringRef> Required,
                   function_ref<bool(StringRef, yaml::Node &)> ReadField);

  void readRecord(yaml::Node &Node, ParsedRecord &Parsed);
  void readKey(yaml::Node &Node, ParsedRecord &Parsed);
  BenchmarkMode readMode(yaml::Node &Node);
  Measurement readMeasurement(yaml::Node &Node);
  void readValidationCounters(yaml::Node &Node, Measurement &Measured);
  std::vector<uint8_t> readBytes(yaml::Node &Node);

  std::optional<std::string> Repaired;
  StringRef Text;
  SourceMgr Sources;
  yaml::Stream Stream;
  std::optional<yaml::document_iterator> Document;
  /// The start of the latest scalar, since LLVM gives empty nodes no position.
  const char *LastScalar;
  BumpPtrAllocator UnescapedText;
  std::optional<TextProblem> Problem;
};

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_BENCHMARK_RECORDPARSER_H
