//===- Annotations.cpp - The LLVM-EXEGESIS- comments of a snippet ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Snippet/Annotations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCParser/AsmLexer.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/SourceMgr.h"
#include <map>

using namespace llvm;
using namespace llvm::exegesis;

namespace {

using Words = ArrayRef<StringRef>;

/// The lexer looks ahead, so it may report a comment early and twice.
struct CommentCollector : AsmCommentConsumer {
  void HandleComment(SMLoc Loc, StringRef Text) override {
    ByPlace[Loc.getPointer()] = Text;
  }

  std::map<const char *, StringRef> ByPlace;
};

class AnnotationReader {
public:
  AnnotationReader(const CodeWriter &Writer, MemoryBufferRef Text, Snippet &S,
                   std::vector<std::string> &Warnings)
      : Writer(Writer), S(S), Warnings(Warnings) {
    Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text), SMLoc());
  }

  void read(SMLoc Loc, StringRef Comment);

  std::vector<std::string> Errors;

private:
  Error defineRegister(Words Arguments);
  Error markLiveIn(Words Arguments) {
    return findRegister(Arguments[0]).takeError();
  }
  Error defineMemory(Words Arguments);
  Error mapMemory(Words Arguments);
  Error setAddress(Words Arguments);
  Error setLoopRegister(Words Arguments);

  Expected<MCRegister> findRegister(StringRef Name) const;
  std::string locate(SMLoc Loc) const {
    return Sources.getFormattedLocationNoOffset(Loc, /*IncludePath=*/true);
  }

  const CodeWriter &Writer;
  Snippet &S;
  std::vector<std::string> &Warnings;
  SourceMgr Sources;
  /// Indices into S.Memory.
  StringMap<size_t> MemoryNames;
  uint64_t MemoryBytes = 0, NumMappings = 0;
};

} // namespace

static constexpr uint64_t MaxMemoryBytes = 256 << 20, MaxMappings = 1024;

/// The digits of a hexadecimal number, which may start with "0x".
static Expected<StringRef> getHexDigits(StringRef Text) {
  StringRef Digits = Text;
  Digits.consume_front_insensitive("0x");
  if (Digits.empty() || !all_of(Digits, isHexDigit))
    return createStringError("'" + Text + "' is not a hexadecimal number");
  return Digits;
}

/// Decimal, unless it starts with "0x".
static Expected<uint64_t> parseNumber(StringRef Text) {
  StringRef Digits = Text;
  uint64_t Value;
  if (Digits.getAsInteger(Digits.consume_front_insensitive("0x") ? 16 : 10,
                          Value))
    return createStringError("'" + Text + "' is not a decimal number");
  return Value;
}

static Error checkAligned(uint64_t Address) {
  uint64_t PageSize = sys::Process::getPageSizeEstimate();
  if (Address % PageSize == 0)
    return Error::success();
  return createStringError("address 0x" + utohexstr(Address, true) +
                           " is not a multiple of the page size, " +
                           Twine(PageSize));
}

Expected<MCRegister> AnnotationReader::findRegister(StringRef Name) const {
  std::string Upper = Name.ltrim('%').upper();
  // LLVM knows two of AArch64's registers only by their roles.
  if (MCRegister Reg = Writer.encoder().reg(Upper == "X29"   ? "FP"
                                            : Upper == "X30" ? "LR"
                                                             : Upper))
    return Reg;
  return createStringError("unknown register '" + Name + "'");
}

Error AnnotationReader::defineRegister(Words Arguments) {
  Expected<MCRegister> Reg = findRegister(Arguments[0]);
  if (!Reg)
    return Reg.takeError();
  Expected<StringRef> Digits = getHexDigits(Arguments[1]);
  if (!Digits)
    return Digits.takeError();
  unsigned Bits = Writer.widthInBits(*Reg);
  if (!Bits)
    return createStringError("register " + Arguments[0] + " cannot be set");
  APInt Value;
  StringRef Significant = Digits->ltrim('0');
  if (Significant.size() > Bits ||
      Digits->take_back(Bits).getAsInteger(16, Value) ||
      Value.getActiveBits() > Bits)
    return createStringError("the value does not fit in the " + Twine(Bits) +
                             " bits of " + Arguments[0]);
  // The last definition counts.
  erase_if(S.InitialValues,
           [&](const RegisterValue &Old) { return Old.Register == *Reg; });
  S.InitialValues.push_back({*Reg, Value.zextOrTrunc(Bits)});
  return Error::success();
}

Error AnnotationReader::defineMemory(Words Arguments) {
  Expected<uint64_t> Size = parseNumber(Arguments[1]);
  if (!Size)
    return Size.takeError();
  Expected<StringRef> Digits = getHexDigits(Arguments[2]);
  if (!Digits)
    return Digits.takeError();
  if (Digits->size() % 2)
    return createStringError(
        "the value must be whole bytes: an even number of digits");
  if (*Size == 0 || *Size > MaxMemoryBytes - MemoryBytes)
    return createStringError(
        "a size must be above zero, and all together at most 256 MiB");
  if (S.Memory.size() == MaxMappings)
    return createStringError("there may be at most " + Twine(MaxMappings) +
                             " definitions");
  if (!MemoryNames.try_emplace(Arguments[0], S.Memory.size()).second)
    return createStringError("'" + Arguments[0] + "' is already defined");
  MemoryBytes += *Size;
  std::string BigEndian = fromHex(*Digits);
  S.Memory.push_back({*Size, Bytes(BigEndian.rbegin(), BigEndian.rend())});
  return Error::success();
}

Error AnnotationReader::mapMemory(Words Arguments) {
  auto Block = MemoryNames.find(Arguments[0]);
  if (Block == MemoryNames.end())
    return createStringError("no earlier MEM-DEF defines '" + Arguments[0] +
                             "'");
  Expected<uint64_t> Address = parseNumber(Arguments[1]);
  if (!Address)
    return Address.takeError();
  if (++NumMappings > MaxMappings)
    return createStringError("there may be at most " + Twine(MaxMappings) +
                             " mappings");
  std::vector<uint64_t> &Addresses = S.Memory[Block->second].Addresses;
  if (!is_contained(Addresses, *Address))
    Addresses.push_back(*Address);
  return checkAligned(*Address);
}

Error AnnotationReader::setAddress(Words Arguments) {
  Expected<StringRef> Digits = getHexDigits(Arguments[0]);
  if (!Digits)
    return Digits.takeError();
  if (Digits->getAsInteger(16, S.Address))
    return createStringError("the address does not fit in 64 bits");
  return checkAligned(S.Address);
}

Error AnnotationReader::setLoopRegister(Words Arguments) {
  if (Error E = findRegister(Arguments[0]).moveInto(S.LoopRegister))
    return E;
  if (!Writer.loopRegisters().contains(S.LoopRegister))
    return createStringError("a loop needs a 64-bit general register, not " +
                             Arguments[0]);
  return Error::success();
}

void AnnotationReader::read(SMLoc Loc, StringRef Comment) {
  static constexpr struct {
    StringLiteral Name, Usage;
    Error (AnnotationReader::*Read)(Words);
  } Kinds[] = {
      {"DEFREG", "REGISTER HEX-VALUE", &AnnotationReader::defineRegister},
      {"LIVEIN", "REGISTER", &AnnotationReader::markLiveIn},
      {"MEM-DEF", "NAME SIZE HEX-VALUE", &AnnotationReader::defineMemory},
      {"MEM-MAP", "NAME ADDRESS", &AnnotationReader::mapMemory},
      {"SNIPPET-ADDRESS", "HEX-ADDRESS", &AnnotationReader::setAddress},
      {"LOOP-REGISTER", "REGISTER", &AnnotationReader::setLoopRegister}};
  constexpr size_t MaxMessages = 20;

  Comment = Comment.trim();
  if (!Comment.consume_front_insensitive("LLVM-EXEGESIS-"))
    return;
  SmallVector<StringRef> Parts;
  SplitString(Comment, Parts);
  StringRef Name = Parts.empty() ? "" : Parts.front();
  const auto *Kind = find_if(Kinds, [&](const auto &Known) {
    return Name.equals_insensitive(Known.Name);
  });
  if (Kind == std::end(Kinds)) {
    if (Warnings.size() < MaxMessages)
      Warnings.push_back(locate(Loc) +
                         ": ignoring the unknown annotation LLVM-EXEGESIS-" +
                         Name.str());
    return;
  }
  Words Arguments = ArrayRef(Parts).drop_front();
  Error Result = Arguments.size() == Kind->Usage.count(' ') + 1
                     ? (this->*Kind->Read)(Arguments)
                     : createStringError("expected " + Kind->Usage);
  if (!Result)
    return;
  std::string Cause = toString(std::move(Result));
  if (Errors.size() < MaxMessages)
    Errors.push_back(
        (locate(Loc) + ": invalid LLVM-EXEGESIS-" + Kind->Name + ": " + Cause)
            .str());
}

Error exegesis::readAnnotations(const CodeWriter &Writer, MemoryBufferRef Text,
                                Snippet &S,
                                std::vector<std::string> &Warnings) {
  CommentCollector Comments;
  AsmLexer Lexer(Writer.encoder().machine().asmInfo());
  Lexer.setBuffer(Text.getBuffer());
  Lexer.setCommentConsumer(&Comments);
  while (Lexer.Lex().isNot(AsmToken::Eof)) {
  }
  AnnotationReader Reader(Writer, Text, S, Warnings);
  for (auto [Place, Comment] : Comments.ByPlace)
    Reader.read(SMLoc::getFromPointer(Place), Comment);
  if (Reader.Errors.empty())
    return Error::success();
  return createStringError(join(Reader.Errors, "\n"));
}
