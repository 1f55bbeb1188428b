//===- Page.cpp - What the HTML reports share -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Page/Page.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

static constexpr StringLiteral SharedStyle = R"css(
:root { color-scheme: light dark; --ink: #1c2330; --faint: #5d6878; --paper: #fff;
  --panel: #f4f6f9; --rule: #d9dee6; --accent: #2563c9; --good: #17753c; --bad: #c22b2b;
  --warn: #a15c00; --good-fill: #dff3e5; --bad-fill: #fde3e1; --warn-fill: #fdf0d2; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e4e8ee; --faint: #9aa5b5; --paper: #14181f; --panel: #1e242e;
    --rule: #343d4b; --accent: #6ea3ff; --good: #5fd08a; --bad: #ff8078; --warn: #f0b64f;
    --good-fill: #173523; --bad-fill: #45201f; --warn-fill: #3d2f12; } }
body { font: 15px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--paper);
  max-width: 76rem; margin: 0 auto; padding: 1rem 1.5rem 4rem; }
h1 { font-size: 1.5rem; } h2 { font-size: 1.2rem; margin-top: 2rem; } h3 { font-size: 1rem; }
a { color: var(--accent); }
code, pre { font: 13px/1.45 ui-monospace, "DejaVu Sans Mono", monospace; }
table { border-collapse: collapse; }
th, td { padding: .25rem .6rem; text-align: left; vertical-align: top; border-bottom: 1px solid var(--rule); }
th { color: var(--faint); font-weight: 600; }
.num { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
.note { color: var(--faint); } .good { color: var(--good); } .bad { color: var(--bad); }
)css";

raw_ostream &perf::operator<<(raw_ostream &OS, Escaped E) {
  printHTMLEscaped(E.Text, OS);
  return OS;
}

void perf::beginPage(raw_ostream &OS, StringRef Title, StringRef Style) {
  OS << "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, "
        "initial-scale=1\">\n"
     << "<title>" << Escaped{Title} << "</title>\n<style>" << SharedStyle
     << Style << "</style></head><body>\n<h1>" << Escaped{Title} << "</h1>\n";
}

void perf::endPage(raw_ostream &OS, StringRef Script) {
  if (!Script.empty())
    OS << "<script>" << Script << "</script>\n";
  OS << "</body></html>\n";
}
