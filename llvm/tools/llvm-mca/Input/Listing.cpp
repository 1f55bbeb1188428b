//===- Listing.cpp - Reading a disassembler's output ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input/Listing.h"
#include "Input/Functions.h"
#include "Input/GccIntel.h"
#include "Input/ListingLine.h"
#include "Input/Markers.h"
#include "Input/TargetChoice.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/Machine/Disassembler.h"

namespace llvm::mca {

/// Undoes what a terminal or a web page adds: colours, and no-break spaces.
static std::string toPlainText(StringRef Text) {
  std::string Plain;
  while (!Text.empty()) {
    auto [Before, After] = Text.split("\x1b[");
    Plain += Before;
    Text = After.drop_until(isAlpha).substr(1);
  }
  return join(split(Plain, "\xC2\xA0"), " ");
}

/// Compiler Explorer writes a function's name, demangled, at the margin.
static std::optional<StringRef> bareLabel(StringRef Line) {
  if (Line.empty() || isSpace(Line.front()))
    return std::nullopt;
  for (StringRef Comment : {" #", "\t#", " //", " ;", " @"})
    Line = Line.split(Comment).first;
  Line = Line.rtrim();
  return Line.consume_back(":") ? std::optional(Line.trim('"')) : std::nullopt;
}

/// Not a numeric local label, which looks like an address too.
static bool isAddressedCode(const ListingLine &Line, StringRef Text) {
  return Line.Kind == ListingLine::Code && Line.Address &&
         (!Line.Bytes.empty() || Line.HasMargin || isSpace(Text.front()) ||
          *Line.Address > 0x99);
}

bool looksLikeListing(StringRef Text) {
  bool HasLabel = false, HasIntel = false, AllIndented = true;
  std::string Plain = toPlainText(Text.take_front(1 << 20));
  for (StringRef Line : split(Plain, '\n')) {
    ListingLine Parts = splitListingLine(Line);
    if (Parts.Kind == ListingLine::Heading || isAddressedCode(Parts, Line) ||
        (Parts.HasMargin && !Parts.Text.empty()))
      return true;
    if (Parts.Text.starts_with(".intel_syntax") ||
        Parts.Text.starts_with(".file") || Parts.Text.starts_with(".section"))
      return false;
    std::optional<StringRef> Label = bareLabel(Line);
    if (Label && (Label->ends_with(")") || Label->contains("::") ||
                  Label->ends_with(") const")))
      return true;
    HasLabel |= Label.has_value();
    HasIntel |= !Label && looksLikeIntel(Line);
    AllIndented &= Line.empty() || Line.starts_with("        ");
  }
  return HasIntel && (HasLabel || AllIndented) && !Text.contains('%');
}

namespace {

class ListingTranslator {
public:
  ListingTranslator(StringRef Text, const perf::Machine &CPU);

  /// Fills in the syntax and the functions.
  std::string translate(AssemblyOptions &Options);

private:
  void joinContinuedBytes();
  void countOffsets();
  void sortByAddress();
  void keepBareLines(ArrayRef<StringRef> Raw);
  std::string label(StringRef Name) const;
  std::string translateCode(const ListingLine &Line);
  std::optional<std::string> redirectBranch(StringRef Code) const;
  std::optional<std::string> reprintFromBytes(const ListingLine &Line) const;
  StringRef dropComment(StringRef Code) const;

  const perf::Machine &CPU;
  std::vector<ListingLine> Lines;
  bool IsIntel = false;
  /// The listing has no addresses, so lines have offsets into their function.
  bool UsesOffsets = false;
  /// The labels are the compiler's own, and the branches already name them.
  bool IsCompilerOutput = true;
  /// Counts functions, whose addresses and label names may repeat.
  unsigned Scope = 0;
  std::unique_ptr<perf::Disassembler> Decoder;
  std::unique_ptr<MCInstPrinter> Printer;
};

} // namespace

ListingTranslator::ListingTranslator(StringRef Text, const perf::Machine &CPU)
    : CPU(CPU) {
  SmallVector<StringRef, 0> Raw;
  Text.split(Raw, '\n');
  for (StringRef Line : Raw) {
    const ListingLine &Parts = Lines.emplace_back(splitListingLine(Line));
    IsCompilerOutput &= Parts.Kind != ListingLine::Heading &&
                        !Parts.HasMargin && !isAddressedCode(Parts, Line);
  }
  joinContinuedBytes();
  keepBareLines(Raw);
  countOffsets();
  sortByAddress();

  if (!CPU.triple().isX86())
    return;
  int IntelLead = 0;
  for (const ListingLine &Line : Lines)
    if (Line.Kind == ListingLine::Code)
      IntelLead += looksLikeIntel(Line.Text) - Line.Text.contains('%');
  IsIntel = IntelLead > 0;
  Decoder = cantFail(perf::Disassembler::create(CPU));
  Printer = CPU.createPrinter(IsIntel);
}

void ListingTranslator::joinContinuedBytes() {
  ListingLine *Last = nullptr;
  for (ListingLine &Line : Lines) {
    if (Line.Kind != ListingLine::Code)
      continue;
    if (!Line.Text.empty()) {
      Last = &Line;
      continue;
    }
    if (Last && !Last->Bytes.empty())
      append_range(Last->Bytes, Line.Bytes);
    Line.Kind = ListingLine::Nothing;
  }
}

/// Tells an instruction from the C source that may stand around it.
static bool looksLikeInstruction(StringRef Text) {
  auto [Mnemonic, Operands] = getToken(Text);
  return !Mnemonic.empty() && isLower(Mnemonic.front()) &&
         all_of(Mnemonic, [](char C) { return isAlnum(C) || C == '.'; }) &&
         Text.split('<').first.split('#').first.split("//").first.find_first_of(
             ";=") == StringRef::npos &&
         !is_contained({"if",     "else",     "for",    "while",  "do",
                        "switch", "case",     "return", "static", "inline",
                        "void",   "int",      "long",   "char",   "float",
                        "double", "unsigned", "const",  "struct", "template"},
                       Mnemonic) &&
         !Text.ends_with("{") && !Text.ends_with(":") &&
         !Text.contains("file format");
}

void ListingTranslator::keepBareLines(ArrayRef<StringRef> Raw) {
  // perf's browser gives addresses to branch targets alone, and objdump can be
  // told to give none. Otherwise a line without one is not code.
  bool HasCode = any_of(
      Lines, [](const ListingLine &L) { return L.Kind == ListingLine::Code; });
  bool HasSampledBareLine = any_of(Lines, [](const ListingLine &L) {
    return L.Kind == ListingLine::Bare && L.Text.size() > 1 && L.HasMargin &&
           looksLikeInstruction(L.Text) && L.Text.contains(',') &&
           !L.Text.contains(", ");
  });
  bool HasJumpArrows =
      any_of(Raw, [](StringRef L) { return L.contains("\xE2\x86"); });
  for (auto [Line, Text] : zip(Lines, Raw)) {
    if (IsCompilerOutput) {
      std::optional<StringRef> Label = bareLabel(Text);
      Line = {Label ? ListingLine::Label : ListingLine::Code};
      Line.Text = Label.value_or(Text.trim());
      if (Label && !Label->starts_with(".") &&
          Label->find_first_of("(<: ") != StringRef::npos)
        Line.Kind = ListingLine::Heading;
    } else if (Line.Kind == ListingLine::Bare) {
      bool IsCode = (!HasCode || HasSampledBareLine || HasJumpArrows) &&
                    looksLikeInstruction(Line.Text);
      Line.Kind = IsCode ? ListingLine::Code : ListingLine::Nothing;
    }
  }
}

void ListingTranslator::countOffsets() {
  UsesOffsets = all_of(Lines, [](const ListingLine &L) {
    return L.Kind != ListingLine::Code || (!L.Address && !L.Bytes.empty());
  });
  uint64_t Offset = 0;
  for (ListingLine &Line : Lines)
    if (Line.Kind == ListingLine::Heading)
      Offset = 0;
    else if (Line.Kind == ListingLine::Code && UsesOffsets)
      Line.Address = std::exchange(Offset, Offset + Line.Bytes.size());
}

/// gdb's `disassemble /m` lists a function in the order of its source.
void ListingTranslator::sortByAddress() {
  for (auto Start = Lines.begin(); Start != Lines.end();) {
    auto End = std::find_if(Start + 1, Lines.end(), [](const ListingLine &L) {
      return L.Kind == ListingLine::Heading;
    });
    bool IsWholeFunction = Start->Kind == ListingLine::Heading;
    auto Code = make_filter_range(
        make_range(std::exchange(Start, End), End),
        [](const ListingLine &L) { return L.Kind == ListingLine::Code; });
    auto Earlier = [](const ListingLine &A, const ListingLine &B) {
      return A.Address < B.Address;
    };
    if (!IsWholeFunction ||
        any_of(Code, [](const ListingLine &L) { return !L.Address; }))
      continue;
    std::vector<ListingLine> Sorted(Code.begin(), Code.end());
    stable_sort(Sorted, Earlier);
    copy(Sorted, Code.begin());
  }
}

std::string ListingTranslator::label(StringRef Name) const {
  std::string Label = ".L";
  copy_if(Name.starts_with(".L") ? Name.drop_front(2) : Name,
          std::back_inserter(Label), isAlnum);
  return Scope > 1 ? Label + "_" + utostr(Scope) : Label;
}

StringRef ListingTranslator::dropComment(StringRef Code) const {
  for (StringRef Start : {"//", ";", "# ", "@ "})
    Code = Code.split(Start).first;
  return Code.rtrim();
}

/// Turns the target of `jne 2250 <f+0x20>`, `jne 0x2250` or `jne <L0>` into a
/// label.
std::optional<std::string>
ListingTranslator::redirectBranch(StringRef Code) const {
  auto [Head, Symbol] = Code.split('<');
  Head = Head.rtrim();
  StringRef Mnemonic = Head.take_until(isSpace);
  size_t Start = Head.find_last_of(" \t,") + 1;
  StringRef Target = Head.substr(Start);
  Target.consume_front("#");
  Target.consume_front("0x");
  uint64_t Address;
  bool HasAddress = Start && !Target.getAsInteger(16, Address);

  if (UsesOffsets && Symbol.contains("+0x"))
    Symbol = Symbol.rsplit("+0x").second;
  if (!Symbol.empty() &&
      (!HasAddress || UsesOffsets || Symbol.starts_with(".L")))
    return (HasAddress ? Head.take_front(Start) : Head).str() + " " +
           label(Symbol.rtrim('>'));
  bool IsJump =
      CPU.triple().isX86()
          ? Mnemonic.starts_with("j") || Mnemonic.starts_with("call") ||
                Mnemonic.starts_with("loop")
          : Mnemonic.starts_with("b.") || Mnemonic.starts_with("cb") ||
                Mnemonic.starts_with("tb") ||
                is_contained({"b", "bl", "j", "jal"}, Mnemonic) ||
                (Mnemonic.starts_with("b") &&
                 Head.substr(Start).starts_with("0x"));
  if (!HasAddress || (Symbol.empty() && !IsJump))
    return std::nullopt;
  return Head.take_front(Start).str() +
         label(utohexstr(Address, /*LowerCase=*/true));
}

/// x86 disassemblers disagree on many spellings, but not on bytes.
std::optional<std::string>
ListingTranslator::reprintFromBytes(const ListingLine &Line) const {
  if (!Decoder || Line.Bytes.empty())
    return std::nullopt;
  perf::DecodedInst Decoded = Decoder->decode(Line.Bytes);
  if (!Decoded.Valid || Decoded.Size != Line.Bytes.size())
    return std::nullopt;
  std::string Text;
  raw_string_ostream OS(Text);
  Printer->printInst(&Decoded.Inst, 0, "", CPU.subtarget(), OS);
  std::replace(Text.begin(), Text.end(), '\n', ' ');
  return Text;
}

/// Prefixes that only pad or guard, and that LLVM would count as instructions.
static StringRef dropPadding(StringRef Code) {
  for (StringRef Word; is_contained({"data16", "cs", "ds", "bnd", "rex.W"},
                                    Word = Code.take_until(isSpace)) &&
                       Word != Code;)
    Code = Code.drop_front(Word.size()).ltrim();
  return Code;
}

/// Replaces a demangled name, which no assembler can read, in a call or jump.
static std::string simplifyCallee(StringRef Code) {
  auto [Mnemonic, Operand] = getToken(Code);
  Operand = Operand.trim();
  bool IsCall = Mnemonic.starts_with("call") || Mnemonic.starts_with("j") ||
                is_contained({"b", "bl", "tail"}, Mnemonic);
  if (!IsCall || Operand.empty() ||
      (!isAlpha(Operand.front()) &&
       !StringRef("_\"(").contains(Operand.front())) ||
      Operand.contains_insensitive(" ptr ") ||
      Operand.find_first_of("(<:") == StringRef::npos)
    return Code.str();
  std::string Name = "_";
  copy_if(Operand.take_until([](char C) { return C == '(' || C == '<'; }),
          std::back_inserter(Name), isAlnum);
  return Mnemonic.str() + " " + Name;
}

std::string ListingTranslator::translateCode(const ListingLine &Line) {
  if (IsCompilerOutput)
    return simplifyCallee(Line.Text);
  StringRef Code = dropComment(Line.Text);
  ArrayRef<uint8_t> Marker = byteMarkerSuffix(CPU.triple());
  if (Code == "fs addr32 nop" || Code == "fnmadd\ts21, s30, s0, s0" ||
      (!Marker.empty() && Marker == ArrayRef(Line.Bytes)))
    return ".byte " +
           join(map_range(Marker, [](uint8_t Byte) { return utostr(Byte); }),
                ",");
  Code = dropPadding(Code);
  if (std::optional<std::string> Branch = redirectBranch(Code))
    return *Branch;
  return reprintFromBytes(Line).value_or(simplifyCallee(Code));
}

std::string ListingTranslator::translate(AssemblyOptions &Options) {
  std::vector<std::pair<size_t, std::string>> FunctionLines;
  std::string Text;
  DenseSet<uint64_t> Labelled;
  StringRef Current;
  for (auto [Number, Line] : enumerate(Lines)) {
    bool IsHeading = Line.Kind == ListingLine::Heading;
    bool IsPlainFunction =
        IsCompilerOutput && Line.Kind == ListingLine::Label &&
        !Line.Text.starts_with(".") && !Line.Text.starts_with("L");
    bool IsCode = Line.Kind == ListingLine::Code;
    // The mask keeps clear of DenseSet's reserved keys.
    uint64_t Key = Line.Address.value_or(0) & INT64_MAX;
    bool StartsOver =
        IsCode && (!Scope || (Line.Address && Labelled.contains(Key)));
    if (IsHeading || IsPlainFunction || StartsOver ||
        (IsCode && !Line.Function.empty() && Line.Function != Current)) {
      Current = IsCode ? Line.Function : Line.Text;
      FunctionLines.push_back({Number, Current.str()});
      Labelled.clear();
      ++Scope;
    }

    if (Line.Kind == ListingLine::Label)
      Text += (IsCompilerOutput ? Line.Text.str() : label(Line.Text)) + ":";
    if (IsCode && Line.Address && Labelled.insert(Key).second)
      Text += label(utohexstr(*Line.Address, /*LowerCase=*/true)) + ": ";
    if (IsCode)
      Text += translateCode(Line);
    Text += '\n';
  }

  if (CPU.triple().isX86()) {
    Options.Syntax = IsIntel;
    Text = rewriteGccIntel(Text, IsIntel);
  }
  size_t Offset = 0, Number = 0;
  for (auto &[Line, Name] : FunctionLines) {
    for (; Number < Line; ++Number)
      Offset = Text.find('\n', Offset) + 1;
    Options.Functions.push_back({Offset, std::move(Name)});
  }
  return Text;
}

Expected<std::unique_ptr<Program>>
readListing(MemoryBufferRef File, std::unique_ptr<perf::Machine> CPU,
            AssemblyOptions Options, Diagnostics &Messages) {
  auto Dialect = withAllInstructions(*CPU, "");
  if (!Dialect)
    return Dialect.takeError();
  Options.Dialect = Dialect->get();
  std::string Plain = toPlainText(File.getBuffer());
  std::string Text = ListingTranslator(Plain, **Dialect).translate(Options);
  auto Result = readAssembly({Text, File.getBufferIdentifier()}, std::move(CPU),
                             Options, Messages);
  if (Result && (*Result)->Regions.size() == 1 && !(*Result)->Regions[0].Titled)
    (*Result)->Regions = regionPerRoutine((*Result)->Routines);
  return Result;
}

} // namespace llvm::mca
