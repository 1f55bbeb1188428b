//===- Markers.h - Regions between BEGIN and END markers ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef INPUT_MARKERS_H
#define INPUT_MARKERS_H

#include "Input/Program.h"
#include "llvm/ADT/StringMap.h"

namespace llvm::mca {

/// The rules by which markers open and close regions. Until the first BEGIN,
/// the whole file is one region.
class RegionMarkers {
public:
  RegionMarkers(const llvm::SourceMgr &Sources, Diagnostics &Messages);

  void begin(StringRef Name, Position Next, SMLoc Loc);
  void end(StringRef Name, Position Next, SMLoc Loc);
  bool hadError() const { return HadError; }

  /// Closes what is still open, and warns of each empty region.
  std::vector<Region> finish(Position End);

private:
  void fail(SMLoc Loc, const Twine &Message, SMLoc NoteLoc, const Twine &Note);

  const llvm::SourceMgr &Sources;
  Diagnostics &Messages;
  std::vector<Region> Regions;
  std::vector<SMLoc> Starts;
  StringMap<unsigned> Open;
  bool HadError = false;
};

/// IACA's and OSACA's markers: a move of 111 or 222, then a few fixed bytes.
enum class ByteMarker { None, Begin, End };

/// The bytes that must follow the move on this target; empty if it has none.
ArrayRef<uint8_t> byteMarkerSuffix(const Triple &TT);

ByteMarker classifyMarkerMove(const perf::Machine &CPU, const MCInst &Inst);

} // namespace llvm::mca

#endif // INPUT_MARKERS_H
