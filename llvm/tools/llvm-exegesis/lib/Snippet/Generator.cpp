//===- Generator.cpp - Snippets that expose one opcode's speed ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For latency, each copy must wait for the one before. The result is made one
// of the inputs if they can share a register:
//
//   VADDPSrr XMM0, XMM0, XMM1
//
// Otherwise partners carry it there. A load's result is folded into its address
// twice, which leaves the address as it was:
//
//   MOV64rm RAX, [RDI];  XOR64rr RDI, RAX;  XOR64rr RDI, RAX
//
// For throughput, no copy may wait for another, so each has its own results and
// line to store to, and unnamed registers that would chain them are set afresh.
//
//===----------------------------------------------------------------------===//

#include "Snippet/Generator.h"

using namespace llvm;
using namespace llvm::exegesis;

namespace {

/// An operand, or else an unnamed register.
struct Endpoint {
  std::optional<unsigned> Operand;
  MCRegister Register;
};

class FormGenerator {
public:
  FormGenerator(const CodeWriter &Writer, const OpcodePolicy &Policy,
                const InstForm &Form, const GeneratorOptions &Options,
                std::vector<Snippet> &Snippets)
      : Writer(Writer), Policy(Policy), Form(Form), Options(Options),
        Snippets(Snippets) {}

  Error addChains();
  Error addParallel(bool ResetsRegisters);

private:
  SnippetBuilder startSnippet() const {
    return {Writer, Policy, Form, Options.Seed};
  }
  Error add(SnippetBuilder &Builder, const Twine &Info);

  RegisterFile fileOf(Endpoint End) const;
  bool overlap(MCRegister A, MCRegister B) const {
    return Writer.encoder().machine().registers().regsOverlap(A, B);
  }
  std::optional<Endpoint> findResult() const;
  SmallVector<Endpoint> rankSources(Endpoint Result) const;
  bool share(SnippetBuilder &Builder, Endpoint Result, Endpoint Source,
             Assignment &Registers) const;
  Error addRegisterChain(Endpoint Result, Endpoint Source);
  Error addAddressChain(Endpoint Result, unsigned Pointer);
  Error addMemoryChain();

  const CodeWriter &Writer;
  const OpcodePolicy &Policy;
  const InstForm &Form;
  const GeneratorOptions &Options;
  std::vector<Snippet> &Snippets;
};

} // namespace

static MCRegister resolve(Endpoint End, const Assignment &Registers) {
  return End.Operand ? Registers[*End.Operand] : End.Register;
}

Error FormGenerator::add(SnippetBuilder &Builder, const Twine &Info) {
  return Builder.finish(Info).moveInto(Snippets.emplace_back());
}

RegisterFile FormGenerator::fileOf(Endpoint End) const {
  return Policy.fileOf(End.Operand
                           ? Form.Operands[*End.Operand].Class->getRegister(0)
                           : End.Register);
}

std::optional<Endpoint> FormGenerator::findResult() const {
  for (auto [Index, Slot] : enumerate(Form.Operands))
    if (Slot.isWritten() && !Slot.IsSecondary)
      return Endpoint{Index};
  for (bool AcceptsFlags : {false, true})
    for (MCRegister Reg : Form.ImplicitDefs)
      if (AcceptsFlags || Policy.fileOf(Reg) != RegisterFile::Flags)
        return Endpoint{std::nullopt, Reg};
  return std::nullopt;
}

/// The inputs, with those first that are likeliest to be on the longest path.
SmallVector<Endpoint> FormGenerator::rankSources(Endpoint Result) const {
  enum Rank { Itself, OtherFile, Named, Unnamed, Secondary };
  SmallVector<std::pair<Rank, Endpoint>> Ranked;
  for (auto [Index, Slot] : enumerate(Form.Operands)) {
    if (!Slot.isRead() || Slot.IsPointer || Slot.IsConsumed || Slot.Pattern)
      continue;
    Endpoint Source{Index};
    Ranked.emplace_back(Slot.IsSecondary                   ? Secondary
                        : fileOf(Source) != fileOf(Result) ? OtherFile
                                                           : Named,
                        Source);
  }
  for (MCRegister Reg : Form.ImplicitUses) {
    bool IsResult = !Result.Operand && overlap(Reg, Result.Register);
    bool IsPointer = any_of(Form.ImplicitPointers, [&](MCRegister Pointer) {
      return overlap(Pointer, Reg);
    });
    if (IsResult || !IsPointer)
      Ranked.emplace_back(IsResult ? Itself : Unnamed,
                          Endpoint{std::nullopt, Reg});
  }
  stable_sort(Ranked, less_first());
  return to_vector_of<Endpoint>(make_second_range(Ranked));
}

/// Tries to put \p Result and \p Source in one register.
bool FormGenerator::share(SnippetBuilder &Builder, Endpoint Result,
                          Endpoint Source, Assignment &Registers) const {
  auto AliasFor = [&](Endpoint End, MCRegister Reg) {
    if (!End.Operand)
      return overlap(End.Register, Reg) ? End.Register : MCRegister();
    for (MCRegister Candidate : *Form.Operands[*End.Operand].Class)
      if (Policy.isUsable(Candidate) && overlap(Candidate, Reg))
        return Candidate;
    return MCRegister();
  };
  if (Source.Operand) {
    const OperandSlot &Slot = Form.Operands[*Source.Operand];
    if (Slot.Role == OperandSlot::Tied)
      return Result.Operand == Slot.TiedTo;
    if (Slot.Role == OperandSlot::DefAndUse)
      return Result.Operand == Source.Operand;
  }
  if (!Result.Operand) {
    MCRegister Alias = AliasFor(Source, Result.Register);
    if (Source.Operand)
      Registers[*Source.Operand] = Alias;
    return Alias.isValid();
  }

  const OperandSlot &Def = Form.Operands[*Result.Operand];
  // With the tied input, one register would be used twice, as in XOR EAX, EAX.
  bool IsTied = any_of(Form.Operands, [&](const OperandSlot &Slot) {
    return Slot.Role == OperandSlot::Tied && Slot.TiedTo == *Result.Operand &&
           !Slot.IsSecondary;
  });
  if (Def.IsEarlyClobber || IsTied || fileOf(Result) != fileOf(Source))
    return false;
  MCRegister Shared =
      Source.Operand ? Builder.take(*Def.Class,
                                    [&](MCRegister Reg) {
                                      return AliasFor(Source, Reg).isValid();
                                    })
                     : AliasFor(Result, Source.Register);
  if (!Shared)
    return false;
  Registers[*Result.Operand] = Shared;
  if (Source.Operand)
    Builder.reserve(Registers[*Source.Operand] = AliasFor(Source, Shared));
  return true;
}

Error FormGenerator::addRegisterChain(Endpoint Result, Endpoint Source) {
  SnippetBuilder Builder = startSnippet();
  Assignment Registers(Form.Operands.size());
  bool IsDirect = share(Builder, Result, Source, Registers);
  if (!Builder.assign(Registers))
    return Error::success();
  Builder.addCopy(Registers);
  if (IsDirect)
    return add(Builder, "Repeating a single serial instruction");

  MCRegister From = resolve(Result, Registers), To = resolve(Source, Registers);
  if (!Builder.addPartner(From, To)) {
    MCRegister Via = Builder.takeGeneral();
    if (!Via || !Builder.addPartner(From, Via) || !Builder.addPartner(Via, To))
      return Error::success();
  }
  return add(Builder, "Repeating a chain through partner instructions");
}

Error FormGenerator::addAddressChain(Endpoint Result, unsigned Pointer) {
  SnippetBuilder Builder = startSnippet();
  Assignment Registers;
  if (!Builder.assign(Registers))
    return Error::success();
  Builder.addCopy(Registers);
  MCRegister From = resolve(Result, Registers);
  if (fileOf(Result) != RegisterFile::General) {
    MCRegister Via = Builder.takeGeneral();
    if (!Via || !Builder.addPartner(std::exchange(From, Via), Via))
      return Error::success();
  }
  Builder.addPartner(From, Registers[Pointer]);
  Builder.addPartner(From, Registers[Pointer]);
  return add(Builder, "Repeating a chain " + AddressChainNote);
}

Error FormGenerator::addMemoryChain() {
  SnippetBuilder Builder = startSnippet();
  Assignment Registers;
  if (!Builder.assign(Registers))
    return Error::success();
  Builder.addCopy(Registers);
  return add(Builder, "Repeating a chain through memory");
}

Error FormGenerator::addChains() {
  const auto *Pointer = find_if(
      Form.Operands, [](const OperandSlot &Slot) { return Slot.IsPointer; });
  bool Loads = Form.Loads && Pointer != Form.Operands.end();
  if (Loads && Form.Stores)
    return addMemoryChain();
  std::optional<Endpoint> Result = findResult();
  if (!Result)
    return Error::success();
  if (Loads)
    if (Error E = addAddressChain(*Result, Pointer - Form.Operands.begin()))
      return E;
  size_t FirstRegisterChain = Snippets.size();
  for (Endpoint Source : rankSources(*Result))
    if (Snippets.size() < Options.MaxConfigs)
      if (Error E = addRegisterChain(*Result, Source))
        return E;
  if (Loads)
    for (Snippet &Chain : drop_begin(Snippets, FirstRegisterChain))
      Chain.Config = RegisterChainConfig;
  return Error::success();
}

Error FormGenerator::addParallel(bool ResetsRegisters) {
  // Twelve divides evenly among two, three, four or six ports. Updating memory
  // takes long enough to need more.
  constexpr int64_t CacheLine = 64;
  bool HasOffset = any_of(Form.Operands, [](const OperandSlot &Slot) {
    return Slot.Role == OperandSlot::Offset;
  });
  bool Varies = (HasOffset && Form.Stores) ||
                any_of(Form.Operands, std::mem_fn(&OperandSlot::isWritten));
  int64_t MaxCopies = HasOffset && Form.Loads && Form.Stores ? 24
                      : Varies                               ? 12
                                                             : 1;

  SmallVector<MCRegister> Chained;
  for (MCRegister Use : Form.ImplicitUses) {
    auto Overlaps = [&](MCRegister Other) { return overlap(Use, Other); };
    if (ResetsRegisters && any_of(Form.ImplicitDefs, Overlaps) &&
        none_of(Form.ImplicitPointers, Overlaps))
      Chained.push_back(Use);
  }

  SnippetBuilder Builder = startSnippet();
  MCRegister Spare = Chained.empty() ? MCRegister() : Builder.takeGeneral();
  Assignment Inputs;
  bool HasInputs = Builder.assign(Inputs, [](const OperandSlot &Slot) {
    return Slot.Role == OperandSlot::Use;
  });
  int64_t Copies = 0;
  // Loads share an address: on Zen, a line apart they compete for one bank.
  for (; HasInputs && Copies < MaxCopies; ++Copies) {
    Assignment Registers = Inputs;
    if (!Builder.assign(Registers))
      break;
    Builder.addCopy(Registers, Form.Stores ? Copies * CacheLine : 0);
    for (MCRegister Reg : Chained)
      Builder.addReset(Reg, Spare);
  }
  if (!Copies)
    return createStringError("there are too few registers for it");
  Error Result = add(Builder, "Repeating independent instructions");
  Snippets.back().SuitsLoop = true;
  return Result;
}

Expected<std::vector<Snippet>>
exegesis::generateSnippets(const CodeWriter &Writer, OpcodePolicy &Policy,
                           unsigned Opcode, BenchmarkMode Mode,
                           const GeneratorOptions &Options) {
  Expected<std::vector<InstForm>> Forms = Policy.describe(Opcode);
  if (!Forms)
    return Forms.takeError();
  std::vector<Snippet> Snippets;
  // Of several forms, each gets only its first snippet.
  GeneratorOptions Limited = Options;
  for (const InstForm &Form : ArrayRef(*Forms).take_front(Options.MaxConfigs)) {
    Limited.MaxConfigs =
        Forms->size() > 1 ? Snippets.size() + 1 : Options.MaxConfigs;
    FormGenerator Generator(Writer, Policy, Form, Limited, Snippets);
    // Helpers would be counted among the micro-ops.
    if (Error E = Mode == BenchmarkMode::Latency
                      ? Generator.addChains()
                      : Generator.addParallel(Mode != BenchmarkMode::Uops))
      return std::move(E);
  }
  if (Snippets.empty())
    return createStringError(
        "it cannot form a chain: no result of it can reach an input");
  return Snippets;
}
