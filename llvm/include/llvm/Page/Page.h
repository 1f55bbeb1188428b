//===- Page.h - What the HTML reports share -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_PAGE_PAGE_H
#define LLVM_PAGE_PAGE_H

#include "llvm/Support/raw_ostream.h"

namespace llvm::perf {

/// `OS << Escaped{Text}` keeps \p Text as text, in elements and attributes.
struct Escaped {
  StringRef Text;
};
raw_ostream &operator<<(raw_ostream &OS, Escaped E);

/// Opens a self-contained page, up to and including its heading. \p Style
/// follows the shared style sheet and may use its colour variables.
void beginPage(raw_ostream &OS, StringRef Title, StringRef Style);

void endPage(raw_ostream &OS, StringRef Script = "");

} // namespace llvm::perf

#endif // LLVM_PAGE_PAGE_H
