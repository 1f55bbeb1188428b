//===- SnippetPrinter.cpp - Machine code as one line of text --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Views/SnippetPrinter.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CrashRecoveryContext.h"

using namespace llvm;
using namespace llvm::exegesis;

Expected<SnippetPrinter> SnippetPrinter::create(const perf::Machine &M) {
  auto Decoder = perf::Disassembler::create(M);
  if (!Decoder)
    return Decoder.takeError();
  return SnippetPrinter(M, std::move(*Decoder));
}

void SnippetPrinter::appendInstructions(ArrayRef<uint8_t> Code) {
  SmallString<128> Line;
  raw_svector_ostream LineStream(Line);
  for (ListSeparator Separator("; "); !Code.empty();) {
    perf::DecodedInst Decoded = Decoder->decode(Code);
    if (!Decoded.Valid) {
      Text += "; [error decoding asm snippet]";
      return;
    }
    Line.clear();
    Printer->printInst(&Decoded.Inst, /*Address=*/0, /*Annot=*/"",
                       M.subtarget(), LineStream);
    Text += Separator;
    Text += Line.str().drop_while(isSpace).rtrim(' ');
    Code = Code.drop_front(Decoded.Size);
  }
}

std::optional<StringRef> SnippetPrinter::print(ArrayRef<uint8_t> Code) {
  Text.clear();
  if (!CrashRecoveryContext().RunSafely([&] { appendInstructions(Code); }))
    return std::nullopt;
  return Text;
}
