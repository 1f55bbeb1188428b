//===- Profile.cpp - Reading and writing profiles -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Profile/Profile.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/ToolSupport/JSONFile.h"

using namespace llvm;
using namespace llvm::perf;

static constexpr int FormatVersion = 1;
static constexpr double MaxCycles = 10000;

namespace {

struct MechanismKey {
  StringLiteral Name;
  double Min, Max;
};

} // namespace

static constexpr MechanismKey MechanismKeys[] = {
    {"rename_width", 1, 64},
    {"nops_per_cycle", 0.1, 64},
    {"fetch_width", 1, 64},
    {"shortest_loop_cycles", 0, 100},
    {"fuses_compare_and_branch", 0, 1},
    {"fuses_arithmetic_and_branch", 0, 1},
    {"fuses_aes", 0, 1},
    {"fuses_memory_operands", 0, 1},
    {"eliminates_general_moves", 0, 1},
    {"eliminates_vector_moves", 0, 1},
    {"stack_sync_latency", 0, 100},
    {"scaled_index_latency", 0, 100},
    {"vector_accesses_per_cycle", 1, 16},
    {"load_bytes_per_cycle", 8, 1024},
    {"stores_per_cycle", 0.1, 16},
    {"stores_per_cycle_in_line", 0.1, 16},
    {"store_merge_bytes", 8, 256},
    {"narrow_store_penalty", 0, 100},
    {"forwarding_latency", 0, 1000},
    {"vector_forwarding_latency", 0, 1000},
    {"failed_forwarding_latency", 0, 1000},
    {"renamed_forwarding_latency", 0, 1000},
    {"renames_only_in_loops", 0, 1}};
static_assert(std::size(MechanismKeys) == NumMechanisms);

static constexpr std::pair<StringLiteral, std::optional<double> OpcodeTiming::*>
    TimingKeys[] = {{"latency", &OpcodeTiming::Latency},
                    {"address_latency", &OpcodeTiming::AddressLatency},
                    {"inverse_throughput", &OpcodeTiming::InverseThroughput}};

static Error readNumber(const json::Value *Value, const Twine &Path, double Min,
                        double Max, double &Result) {
  std::optional<double> Number = Value ? Value->getAsNumber() : std::nullopt;
  if (!Number || !(*Number >= Min && *Number <= Max))
    return createStringError("%s must be a number from %g to %g",
                             Path.str().c_str(), Min, Max);
  Result = *Number;
  return Error::success();
}

static Error readMechanism(StringRef Name, const json::Object *Entry,
                           Profile &P) {
  const MechanismKey *Key = find_if(
      MechanismKeys, [&](const MechanismKey &K) { return K.Name == Name; });
  if (Key == std::end(MechanismKeys))
    return createStringError("unknown mechanism '" + Name + "'");
  if (!Entry)
    return createStringError("mechanisms." + Name +
                             " must be an object with a value");
  Parameter &Result = P.Mechanisms[Key - MechanismKeys].emplace();
  Result.Source = Entry->getString("source").value_or("unchecked");
  return readNumber(Entry->get("value"), "mechanisms." + Name + ".value",
                    Key->Min, Key->Max, Result.Value);
}

/// Calls \p Read with each entry of the object \p Section, which may be absent.
static Error
readSection(const json::Object &Root, StringRef Section,
            function_ref<Error(StringRef, const json::Value &)> Read) {
  if (!Root.get(Section))
    return Error::success();
  if (!Root.getObject(Section))
    return createStringError(Section + " must be an object");
  for (const auto &[Name, Entry] : *Root.getObject(Section))
    if (Error E = Read(Name, Entry))
      return E;
  return Error::success();
}

static Error readRoot(const json::Object *Root, Profile &P) {
  if (!Root || !Root->getInteger("format_version") ||
      Root->getString("cpu").value_or("").empty())
    return createStringError("not a profile: it needs format_version and cpu; "
                             "llvm-exegesis -mode=profile writes one");
  if (int64_t Version = *Root->getInteger("format_version");
      Version != FormatVersion)
    return createStringError("format_version " + Twine(Version) +
                             " is not one that this release reads; it reads " +
                             Twine(FormatVersion));
  P.CPU = *Root->getString("cpu");
  P.Triple = Root->getString("triple").value_or("");
  for (const auto &Entry : *Root) {
    StringRef Name = Entry.first;
    if (!is_contained(
            {"format_version", "triple", "cpu", "source", "mechanisms"},
            Name) &&
        !is_contained(make_first_range(TimingKeys), Name))
      return createStringError("unknown key '" + Name + "'");
  }
  for (const auto &Key : TimingKeys) {
    auto ReadTiming = [&](StringRef Opcode, const json::Value &Cycles) {
      return readNumber(&Cycles, Key.first + "." + Opcode, 0, MaxCycles,
                        (P.Opcodes[Opcode.str()].*Key.second).emplace());
    };
    if (Error E = readSection(*Root, Key.first, ReadTiming))
      return E;
  }
  return readSection(*Root, "mechanisms",
                     [&](StringRef Name, const json::Value &Entry) {
                       return readMechanism(Name, Entry.getAsObject(), P);
                     });
}

Expected<Profile> perf::readProfile(MemoryBufferRef Text) {
  Expected<json::Value> Root = parseJSONFile(Text);
  if (!Root)
    return Root.takeError();
  Profile P;
  if (Error E = readRoot(Root->getAsObject(), P))
    return createStringError(Text.getBufferIdentifier() + ": " +
                             toString(std::move(E)));
  return P;
}

/// One line per entry keeps a profile easy to read, search and diff.
static void writeLine(json::OStream &J, StringRef Key,
                      function_ref<void(json::OStream &)> Fields) {
  J.attributeBegin(Key);
  J.rawValue([&](raw_ostream &OS) {
    json::OStream Line(OS);
    Line.object([&] { Fields(Line); });
  });
  J.attributeEnd();
}

static void writeNumber(json::OStream &J, StringRef Key, double Value) {
  J.attributeBegin(Key);
  J.rawValue([&](raw_ostream &OS) { OS << format("%.4g", Value); });
  J.attributeEnd();
}

void perf::writeProfile(raw_ostream &OS, const Profile &P) {
  json::OStream J(OS, 2);
  J.object([&] {
    J.attribute("format_version", FormatVersion);
    J.attribute("triple", P.Triple);
    J.attribute("cpu", P.CPU);
    J.attributeObject("mechanisms", [&] {
      for (unsigned M = 0; M < NumMechanisms; ++M)
        if (const std::optional<Parameter> &Given = P.Mechanisms[M])
          writeLine(J, MechanismKeys[M].Name, [&](json::OStream &Line) {
            writeNumber(Line, "value",
                        std::clamp(Given->Value, MechanismKeys[M].Min,
                                   MechanismKeys[M].Max));
            Line.attribute("source", Given->Source);
          });
    });
    for (const auto &Key : TimingKeys)
      J.attributeObject(Key.first, [&] {
        for (const auto &[Opcode, Timing] : P.Opcodes)
          if (std::optional<double> Cycles = Timing.*Key.second)
            writeNumber(J, Opcode, std::clamp(*Cycles, 0.0, MaxCycles));
      });
  });
  OS << '\n';
}
