//===- RecordParser.cpp - YAML to records ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Walks the nodes of LLVM's YAML parser directly: yaml::Input would first copy
// each document into a tree of its own, which costs more than parsing it.
//
//===----------------------------------------------------------------------===//

#include "Benchmark/RecordParser.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include <charconv>

using namespace llvm;
using namespace llvm::exegesis;

/// LLVM's own llvm-exegesis writes validation counters as a block inside a flow
/// mapping, which is not YAML. Adds the punctuation in brackets:
///
///   - { key: latency, value: 1, validation_counters: [{]
///       instructions-retired: 10[,]
///       l1d-cache-load-misses: 0 }[}]
///
/// Returns nothing if the text needs no repair.
static std::optional<std::string> repairValidationCounters(StringRef Text) {
  constexpr std::string_view Key = ", validation_counters:";
  std::string Repaired;
  size_t Copied = 0;
  for (size_t At = 0; (At = Text.find(Key, At)) != StringRef::npos;) {
    At += Key.size();
    StringRef Rest = Text.drop_front(At).ltrim(' ');
    if (!Rest.consume_front("\n"))
      continue;
    StringRef Counters = Rest.take_until(
        [](char C) { return !isAlnum(C) && !StringRef("-: \n").contains(C); });
    if (!Rest.drop_front(Counters.size()).starts_with("}"))
      continue;
    Repaired += Text.slice(Copied, At);
    Repaired += " {\n" + join(split(Counters, '\n'), ",\n") + "}";
    At = Copied = Counters.end() - Text.begin();
  }
  if (!Copied)
    return std::nullopt;
  return Repaired += Text.drop_front(Copied);
}

RecordParser::RecordParser(StringRef Input)
    : Repaired(repairValidationCounters(Input)),
      Text(Repaired ? StringRef(*Repaired) : Input), Stream(Text, Sources),
      LastScalar(Text.begin()) {
  Sources.setDiagHandler(
      [](const SMDiagnostic &Diagnostic, void *Parser) {
        static_cast<RecordParser *>(Parser)->fail(
            Diagnostic.getLoc().getPointer(),
            "invalid YAML: " + Diagnostic.getMessage());
      },
      this);
}

void RecordParser::fail(const char *At, const Twine &Message) {
  if (Problem)
    return;
  // LLVM places some of its errors nowhere, or past the last line.
  At = At ? std::min(At, Text.end() - 1) : LastScalar;
  Problem = TextProblem{At, Message.str()};
}

const char *RecordParser::positionOf(const yaml::Node &Node) const {
  const char *At = Node.getSourceRange().Start.getPointer();
  return At && !isa<yaml::NullNode>(Node) ? At : LastScalar;
}

Scalar RecordParser::readScalar(yaml::Node &Node) {
  Scalar Result{"", LastScalar = positionOf(Node)};
  if (auto *Flow = dyn_cast<yaml::ScalarNode>(&Node)) {
    SmallString<64> Storage;
    Result.Text = Flow->getValue(Storage);
    if (!Storage.empty())
      Result.Text = Result.Text.copy(UnescapedText);
  } else if (auto *Block = dyn_cast<yaml::BlockScalarNode>(&Node)) {
    Result.Text = Block->getValue();
  } else if (!isa<yaml::NullNode>(Node)) {
    fail(Result.At, "expected a single value");
  }
  return Result;
}

template <typename Number> Number RecordParser::readNumber(yaml::Node &Node) {
  auto [Written, At] = readScalar(Node);
  StringRef Digits = Written.trim();
  Digits.consume_front("+");
  // YAML's own spelling of the numbers that are not finite.
  if (Digits.equals_insensitive(".nan") || Digits.equals_insensitive(".inf"))
    Digits = Digits.drop_front();
  Number Value = 0;
  auto [End, Status] = std::from_chars(Digits.begin(), Digits.end(), Value);
  if (Status == std::errc::result_out_of_range)
    fail(At, "the number is out of range");
  else if (Status != std::errc() || End != Digits.end())
    fail(At, std::is_integral_v<Number> ? "expected a whole number"
                                        : "expected a number such as 1.25");
  return Value;
}

// The loops over nodes stop at a problem without advancing, since that would
// skip the node, by a recursion as deep as the input cares to nest.

void RecordParser::readList(yaml::Node &Node,
                            function_ref<void(yaml::Node &)> ReadItem) {
  if (isa<yaml::NullNode>(Node))
    return;
  auto *List = dyn_cast<yaml::SequenceNode>(&Node);
  if (!List)
    return fail(positionOf(Node), "expected a list");
  for (yaml::Node &Item : *List) {
    ReadItem(Item);
    if (Problem)
      return;
  }
}

void RecordParser::readMapping(
    yaml::Node &Node, ArrayRef<StringRef> Required,
    function_ref<bool(StringRef, yaml::Node &)> ReadField) {
  const char *At = positionOf(Node);
  SmallVector<StringRef, 12> Seen;
  if (auto *Mapping = dyn_cast<yaml::MappingNode>(&Node)) {
    for (yaml::KeyValueNode &Field : *Mapping) {
      yaml::Node *KeyNode = Field.getKey();
      Scalar Key = KeyNode ? readScalar(*KeyNode) : Scalar();
      yaml::Node *Value = Problem ? nullptr : Field.getValue();
      if (!Value)
        return fail(Key.At, "expected 'key: value'");
      if (is_contained(Seen, Key.Text))
        fail(Key.At, "duplicate key; is a '---' line missing?");
      else if (!ReadField(Key.Text, *Value))
        fail(Key.At,
             isa<yaml::NullNode>(Value)
                 ? "unknown key without a value; is the record cut short?"
                 : "not a key of a record; correct the line or remove it");
      if (Problem)
        return;
      Seen.push_back(Key.Text);
    }
  } else if (!isa<yaml::NullNode>(Node)) {
    return fail(At, "expected 'key: value'; correct the line or remove it");
  }
  for (StringRef Key : Required)
    if (!is_contained(Seen, Key))
      fail(LastScalar, "missing key '" + Key + "'; is the record cut short?");
}

BenchmarkMode RecordParser::readMode(yaml::Node &Node) {
  auto [Name, At] = readScalar(Node);
  std::optional<BenchmarkMode> Mode = parseBenchmarkMode(Name);
  if (!Mode)
    fail(At, "unknown mode; expected latency, inverse_throughput or uops");
  return Mode.value_or(BenchmarkMode::Latency);
}

std::vector<uint8_t> RecordParser::readBytes(yaml::Node &Node) {
  auto [Digits, At] = readScalar(Node);
  std::string Bytes;
  if (Digits.size() % 2 || !tryGetFromHex(Digits, Bytes))
    fail(At, "expected pairs of hexadecimal digits");
  return {Bytes.begin(), Bytes.end()};
}

void RecordParser::readValidationCounters(yaml::Node &Node,
                                          Measurement &Measured) {
  readMapping(Node, {}, [&](StringRef Key, yaml::Node &Value) {
    std::optional<ValidationEvent> Event = parseValidationEvent(Key);
    if (Event)
      Measured.ValidationCounters.push_back(
          {*Event, readNumber<int64_t>(Value)});
    return Event.has_value();
  });
}

Measurement RecordParser::readMeasurement(yaml::Node &Node) {
  Measurement Measured;
  std::optional<StringRef> OldKey;
  std::optional<double> PerSnippet;
  readMapping(Node, {"key", "value"}, [&](StringRef Key, yaml::Node &Value) {
    if (Key == "key")
      Measured.Key = readScalar(Value).Text;
    else if (Key == "debug_string")
      OldKey = readScalar(Value).Text;
    else if (Key == "value")
      Measured.PerInstructionValue = readNumber<double>(Value);
    else if (Key == "per_snippet_value")
      PerSnippet = readNumber<double>(Value);
    else if (Key == "validation_counters")
      readValidationCounters(Value, Measured);
    else
      return false;
    return true;
  });
  if (OldKey)
    Measured.Key = *OldKey;
  Measured.PerSnippetValue = PerSnippet.value_or(Measured.PerInstructionValue);
  return Measured;
}

void RecordParser::readKey(yaml::Node &Node, ParsedRecord &Parsed) {
  auto ReadScalars = [&](yaml::Node &List, SmallVectorImpl<Scalar> &Scalars) {
    readList(List,
             [&](yaml::Node &Item) { Scalars.push_back(readScalar(Item)); });
  };
  readMapping(Node, {"instructions"}, [&](StringRef Key, yaml::Node &Value) {
    if (Key == "instructions")
      ReadScalars(Value, Parsed.Instructions);
    else if (Key == "config")
      Parsed.Record.Config = readScalar(Value).Text;
    else if (Key == "register_initial_values")
      ReadScalars(Value, Parsed.RegisterValues);
    else
      return false;
    return true;
  });
}

void RecordParser::readRecord(yaml::Node &Node, ParsedRecord &Parsed) {
  Benchmark &Record = Parsed.Record;
  auto ReadMeasurement = [&](yaml::Node &Item) {
    Parsed.MeasurementsAt.push_back(positionOf(Item));
    Record.Measurements.push_back(readMeasurement(Item));
  };
  auto ReadField = [&](StringRef Key, yaml::Node &Value) {
    if (Key == "cpu_name")
      Parsed.CPUNameAt = positionOf(Value);

    if (Key == "mode")
      Record.Mode = readMode(Value);
    else if (Key == "key")
      readKey(Value, Parsed);
    else if (Key == "cpu_name")
      Record.CPUName = readScalar(Value).Text;
    else if (Key == "llvm_triple")
      Record.TripleName = readScalar(Value).Text;
    else if (Key == "min_instructions" || Key == "num_repetitions")
      Record.MinInstructions = readNumber<unsigned>(Value);
    else if (Key == "measurements")
      readList(Value, ReadMeasurement);
    else if (Key == "error")
      Record.Error = readScalar(Value).Text;
    else if (Key == "info")
      Record.Info = readScalar(Value).Text;
    else if (Key == "assembled_snippet")
      Record.AssembledSnippet = readBytes(Value);
    else
      return false;
    return true;
  };
  Parsed.At = positionOf(Node);
  readMapping(
      Node, {"mode", "key", "cpu_name", "llvm_triple", "measurements", "error"},
      ReadField);
}

std::optional<ParsedRecord> RecordParser::next() {
  UnescapedText.Reset();
  std::optional<ParsedRecord> Parsed;
  while (!Problem && !Parsed) {
    Document = Document ? ++*Document : Stream.begin();
    if (*Document == Stream.end())
      break;
    yaml::Node *Root = (*Document)->getRoot();
    if (Root && !isa<yaml::NullNode>(Root))
      readRecord(*Root, Parsed.emplace());
  }
  if (Problem)
    Parsed.reset();
  return Parsed;
}
