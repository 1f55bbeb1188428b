//===- ViewOptions.h - Which views to show --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef VIEWS_VIEWOPTIONS_H
#define VIEWS_VIEWOPTIONS_H

namespace llvm::mca {

enum class TableKind { None, Normal, Full };

/// The statistics, bottleneck, pressure and timeline views here say what is
/// shown. A comparison may compute more for its own tables.
struct ViewOptions {
  TableKind Tables = TableKind::None;
  bool Summary = true;
  bool Bottlenecks = false;
  bool InstructionInfo = true;
  bool Dispatch = false;
  bool Scheduling = false;
  bool Retire = false;
  bool RegisterFiles = false;
  bool Pressure = true;
  bool Timeline = false;
  bool Encodings = false;
  bool Barriers = false;
  bool Explanation = false;
};

} // namespace llvm::mca

#endif // VIEWS_VIEWOPTIONS_H
