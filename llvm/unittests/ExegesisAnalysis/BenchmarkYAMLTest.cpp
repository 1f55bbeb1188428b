//===- BenchmarkYAMLTest.cpp ----------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Benchmark/BenchmarkReader.h"
#include "Benchmark/BenchmarkWriter.h"
#include "llvm/MC/MCInstBuilder.h"
#include "gtest/gtest.h"
#include <random>

using namespace llvm;
using namespace llvm::exegesis;

namespace {

class BenchmarkYAML : public testing::Test {
protected:
  BenchmarkYAML() {
    Record.CPUName = "haswell";
    Record.TripleName = "x86_64-unknown-linux-gnu";
    M = cantFail(perf::Machine::create({Record.TripleName, Record.CPUName}));
    Record.Instructions = {MCInstBuilder(opcode("ADD32ri"))
                               .addReg(reg("EAX"))
                               .addReg(reg("EAX"))
                               .addImm(-1)};
  }

  unsigned opcode(StringRef Name) const {
    return *find_if(
        Numbers, [&](unsigned N) { return M->instrInfo().getName(N) == Name; });
  }
  MCRegister reg(StringRef Name) const {
    return *find_if(
        Numbers, [&](unsigned N) { return M->registers().getName(N) == Name; });
  }

  std::string write(const Benchmark &B) const {
    std::string Text;
    raw_string_ostream OS(Text);
    writeBenchmark(OS, B, *M);
    return Text;
  }

  Benchmark readBack() const {
    std::string Text = write(Record);
    Expected<BenchmarkSet> Set = readBenchmarks(MemoryBufferRef(Text, "f"), {});
    if (!Set || Set->Records.size() != 1) {
      ADD_FAILURE() << toString(Set.takeError()) << '\n' << Text;
      return {};
    }
    EXPECT_EQ(write(Set->Records[0]), Text);
    return Set->Records[0];
  }

  const iota_range<unsigned> Numbers = seq(~0u);
  std::unique_ptr<perf::Machine> M;
  Benchmark Record;
};

TEST_F(BenchmarkYAML, Layout) {
  Record.RegisterInitialValues = {{reg("EAX"), APInt(32, 0xFF)}};
  Record.MinInstructions = 10000;
  Record.Measurements = {{"latency", 0.92, 1.84},
                         {"latency",
                          1,
                          2,
                          {{ValidationEvent::InstructionsRetired, 7},
                           {ValidationEvent::DataTLBLoadMiss, -1}}}};
  Record.Info = "it's: here";
  Record.AssembledSnippet = {0x01, 0xC8};
  EXPECT_EQ(write(Record), R"(---
mode:            latency
key:
  instructions:
    - 'ADD32ri EAX EAX i_0xffffffffffffffff'
  config:          ''
  register_initial_values:
    - 'EAX=0xFF'
cpu_name:        haswell
llvm_triple:     x86_64-unknown-linux-gnu
min_instructions: 10000
measurements:
  - { key: latency, value: 0.92, per_snippet_value: 1.84, validation_counters: {} }
  - { key: latency, value: 1.00, per_snippet_value: 2.00, validation_counters: { instructions-retired: 7, data-tlb-load-misses: -1 } }
error:           ''
info:            'it''s: here'
assembled_snippet: 01C8
...
)");
  EXPECT_EQ(readBack().AssembledSnippet, Record.AssembledSnippet);
}

TEST_F(BenchmarkYAML, ReadsBackEveryKindOfOperand) {
  APInt Wide = APInt::getAllOnes(512);
  Record.RegisterInitialValues = {{reg("ZMM0"), Wide}};
  Record.Instructions = {MCInstBuilder(opcode("BUNDLE"))
                             .addReg(0)
                             .addImm(INT64_MIN)
                             .addDFPImm(bit_cast<uint64_t>(-0.1))
                             .addOperand(MCOperand())};
  Benchmark Read = readBack();
  ASSERT_EQ(Read.Instructions.size(), 1u);
  const MCInst &Inst = Read.Instructions[0];
  EXPECT_FALSE(Inst.getOperand(0).getReg());
  EXPECT_EQ(Inst.getOperand(1).getImm(), INT64_MIN);
  EXPECT_EQ(bit_cast<double>(Inst.getOperand(2).getDFPImm()), -0.1);
  EXPECT_FALSE(Inst.getOperand(3).isValid());
  EXPECT_TRUE(APInt::isSameValue(Read.RegisterInitialValues[0].Value, Wide));
}

TEST_F(BenchmarkYAML, ReadsBackAnyText) {
  const StringRef Parts[] = {
      "a",    " ",  "\n",   "\r",     "\t",     "'",
      "\"",   "\\", ":",    "#",      ",",      "{",
      "}",    "]",  "-",    "---",    "...",    "~",
      "null", "1",  "\x01", "\u00e9", "\u2028", ", validation_counters:"};
  std::mt19937 Random(1);
  auto RandomText = [&] {
    std::string Text;
    for (unsigned Length = Random() % 6; Length; --Length)
      Text += Parts[Random() % std::size(Parts)];
    return Text;
  };
  for (unsigned Trial = 0; Trial != 150; ++Trial) {
    Record.Config = RandomText();
    Record.Error = RandomText();
    Record.Info = RandomText();
    Record.Measurements = {{RandomText()}};
    Benchmark Read = readBack();
    ASSERT_EQ(Read.Config, Record.Config);
    ASSERT_EQ(Read.Error, Record.Error);
    ASSERT_EQ(Read.Info, Record.Info);
    ASSERT_EQ(Read.Measurements.at(0).Key, Record.Measurements[0].Key);
  }
}

} // namespace
