//===- JSON.h - Reports for scripts ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef VIEWS_JSON_H
#define VIEWS_JSON_H

#include "Compare/Comparison.h"
#include "Views/ViewOptions.h"
#include "llvm/Support/JSON.h"

namespace llvm::mca {

/// One element of CodeRegions, indented to stand \p Depth levels deep.
std::string renderRegionJSON(const InputReport &Input, const RegionReport &R,
                             const ViewOptions &Views, unsigned Depth);

/// The keys of a report that follow CodeRegions. \p Skipped has those lines
/// that the regions left out.
void writeReportTrailer(json::OStream &J, const InputReport &Input,
                        const ViewOptions &Views,
                        ArrayRef<SkippedLine> Skipped);

/// The keys of a comparison that follow Inputs.
void writeComparison(json::OStream &J, const Comparison &C);

/// The keys of a verdict, in an object that is already open.
void writeVerdict(json::OStream &J, const RegionReport &R);

// These add an attribute. Text need not be valid UTF-8, and a number that is
// absent or not finite becomes null.
void writeText(json::OStream &J, StringRef Key, StringRef Text);
void writeNumber(json::OStream &J, StringRef Key, std::optional<double> Number);
void writeMeasurement(json::OStream &J, const RegionReport &R);
void writeCorrections(json::OStream &J, ArrayRef<Correction> Corrections);
void writeSkipped(json::OStream &J, ArrayRef<SkippedLine> Lines);

json::Value validText(StringRef Text);

} // namespace llvm::mca

#endif // VIEWS_JSON_H
