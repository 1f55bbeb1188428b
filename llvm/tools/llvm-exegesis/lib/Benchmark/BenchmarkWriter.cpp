//===- BenchmarkWriter.cpp - Records to YAML ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The layout is that of LLVM's own llvm-exegesis, whose users search these
// files as text. yaml::Output cannot give it: it writes the validation counters
// as a block inside a flow mapping, which is not YAML.
//
//===----------------------------------------------------------------------===//

#include "Benchmark/BenchmarkWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/YAMLTraits.h"
#include <cmath>

using namespace llvm;
using namespace llvm::exegesis;

static yaml::QuotingType chooseQuoting(StringRef Text, bool InBraces) {
  // Single quotes would fold a line break into a space.
  if (Text.find_first_of("\r\n") != StringRef::npos)
    return yaml::QuotingType::Double;
  yaml::QuotingType Needed = yaml::needsQuotes(Text);
  return InBraces && Text.contains(',')
             ? std::max(Needed, yaml::QuotingType::Single)
             : Needed;
}

static void writeScalar(raw_ostream &OS, StringRef Text,
                        bool InBraces = false) {
  switch (chooseQuoting(Text, InBraces)) {
  case yaml::QuotingType::None:
    OS << Text;
    return;
  case yaml::QuotingType::Single:
    OS << '\'' << join(split(Text, '\''), "''") << '\'';
    return;
  case yaml::QuotingType::Double:
    OS << '"' << yaml::escape(Text, /*EscapePrintable=*/false) << '"';
    return;
  }
}

/// Writes \p Key, padded so that the values of short keys line up.
static raw_ostream &writeKey(raw_ostream &OS, StringRef Key) {
  constexpr int ValueColumn = 16;
  int Padding = ValueColumn - static_cast<int>(Key.ltrim().size());
  return (OS << Key << ':').indent(std::max(Padding, 1));
}

static void writeField(raw_ostream &OS, StringRef Key, StringRef Text) {
  writeScalar(writeKey(OS, Key), Text);
  OS << '\n';
}

template <typename T, typename WriteItem>
static void writeList(raw_ostream &OS, StringRef Key,
                      const std::vector<T> &Items, WriteItem Write) {
  if (Items.empty()) {
    writeKey(OS, Key) << "[]\n";
    return;
  }
  OS << Key << ":\n";
  for (const T &Item : Items) {
    OS.indent(Key.find_first_not_of(' ') + 2) << "- ";
    Write(Item);
    OS << '\n';
  }
}

/// Six significant digits, and at least two decimals.
static format_object<double> formatValue(double Value) {
  bool IsShort = std::abs(Value) < 1e4 && Value * 10 == std::round(Value * 10);
  return format(IsShort ? "%.2f" : "%g", Value);
}

static void writeMeasurement(raw_ostream &OS, const Measurement &Measured) {
  writeScalar(OS << "{ key: ", Measured.Key, /*InBraces=*/true);
  OS << ", value: " << formatValue(Measured.PerInstructionValue)
     << ", per_snippet_value: " << formatValue(Measured.PerSnippetValue)
     << ", validation_counters: {";
  ListSeparator Comma(",");
  for (auto [Event, Count] : Measured.ValidationCounters)
    OS << Comma << ' ' << getName(Event) << ": " << Count;
  OS << (Measured.ValidationCounters.empty() ? "} }" : " } }");
}

void exegesis::writeOperand(raw_ostream &OS, const MCOperand &Operand,
                            const perf::Machine &M) {
  if (Operand.isReg())
    OS << (Operand.getReg() ? M.registers().getName(Operand.getReg())
                            : "%noreg");
  else if (Operand.isImm())
    (OS << "i_0x").write_hex(Operand.getImm());
  else if (Operand.isDFPImm())
    OS << format("f_%a", bit_cast<double>(Operand.getDFPImm()));
  else
    OS << "INVALID";
}

void exegesis::writeInstruction(raw_ostream &OS, const MCInst &Inst,
                                const perf::Machine &M) {
  OS << M.instrInfo().getName(Inst.getOpcode());
  for (const MCOperand &Operand : Inst)
    writeOperand(OS << ' ', Operand, M);
}

void exegesis::writeBenchmark(raw_ostream &OS, const Benchmark &Record,
                              const perf::Machine &M) {
  OS << "---\n";
  writeField(OS, "mode", getName(Record.Mode));
  OS << "key:\n";
  writeList(OS, "  instructions", Record.Instructions, [&](const MCInst &Inst) {
    writeInstruction(OS << '\'', Inst, M);
    OS << '\'';
  });
  writeField(OS, "  config", Record.Config);
  writeList(
      OS, "  register_initial_values", Record.RegisterInitialValues,
      [&](const RegisterValue &Initial) {
        writeOperand(OS << '\'', MCOperand::createReg(Initial.Register), M);
        OS << "=0x" << toString(Initial.Value, 16, /*Signed=*/false) << '\'';
      });
  writeField(OS, "cpu_name", Record.CPUName);
  writeField(OS, "llvm_triple", Record.TripleName);
  writeKey(OS, "min_instructions") << Record.MinInstructions << '\n';
  writeList(
      OS, "measurements", Record.Measurements,
      [&](const Measurement &Measured) { writeMeasurement(OS, Measured); });
  writeField(OS, "error", Record.Error);
  writeField(OS, "info", Record.Info);
  writeKey(OS, "assembled_snippet")
      << (Record.AssembledSnippet.empty() ? "''"
                                          : toHex(Record.AssembledSnippet))
      << "\n...\n";
}
