//===- Line.h - Laying out a line of text ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef VIEWS_LINE_H
#define VIEWS_LINE_H

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/raw_ostream.h"
#include <optional>

namespace llvm::mca {

/// \p Value with halves rounded up, as stock prints nearly every figure.
struct Fixed {
  double Value;
  unsigned Decimals;

  void appendTo(SmallVectorImpl<char> &Text) const;
  std::string str() const;
};
raw_ostream &operator<<(raw_ostream &OS, Fixed Number);

/// Such as "+12.5%", or empty.
std::string formatChange(std::optional<double> Percent);

/// Collects a line, so that columns can be padded to. Only its last field may
/// have tabs in it.
class Line {
public:
  explicit Line(raw_ostream &OS) : OS(OS) {}

  Line &operator<<(StringRef Part) {
    Text += Part;
    return *this;
  }
  Line &operator<<(char C) {
    Text += C;
    return *this;
  }
  Line &operator<<(Fixed Number) {
    Number.appendTo(Text);
    return *this;
  }
  Line &number(uint64_t Value);

  /// Adds at least one space.
  Line &padTo(size_t Column) {
    size_t Now = Written + Text.size();
    Text.append(Column > Now ? Column - Now : 1, ' ');
    return *this;
  }

  /// Writes what there is so far, and returns the stream for changing colour.
  raw_ostream &flush() {
    Written += Text.size();
    OS << Text;
    Text.clear();
    return OS;
  }

  void end() {
    Text += '\n';
    flush();
    Written = 0;
  }

private:
  raw_ostream &OS;
  SmallString<256> Text;
  size_t Written = 0;
};

} // namespace llvm::mca

#endif // VIEWS_LINE_H
