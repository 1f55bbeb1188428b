//===- ClassModel.h - What LLVM predicts for a class ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_CLASSMODEL_H
#define LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_CLASSMODEL_H

#include "Analysis/ResourcePressure.h"
#include "Benchmark/Benchmark.h"
#include "llvm/Machine/Machine.h"

namespace llvm::exegesis {

struct ClassModel {
  /// That of the slowest result.
  unsigned Latency = 0;
  double InverseThroughput = 0;
  unsigned MicroOps = 0;
  std::vector<ResourceUse> Uses;
  /// Idealized, by resource index.
  std::vector<double> Pressure;
};

/// Nothing if the CPU's model does not describe the class.
std::optional<ClassModel> getClassModel(const perf::Machine &M,
                                        unsigned SchedClass);

/// The class's name, or its number if LLVM was built without the names.
std::string getClassName(const perf::Machine &M, unsigned SchedClass);

/// The part of a class's model that a measurement key stands for.
struct Quantity {
  enum { Unknown, Latency, InverseThroughput, MicroOps, Pressure } Kind;
  unsigned Resource = 0;

  std::optional<double> predict(const ClassModel &Model) const;
};

/// A quantity for each of \p Keys, which are distinct.
std::vector<Quantity> findQuantities(const perf::Machine &M, BenchmarkMode Mode,
                                     ArrayRef<StringRef> Keys);

} // namespace llvm::exegesis

#endif // LLVM_TOOLS_LLVM_EXEGESIS_LIB_ANALYSIS_CLASSMODEL_H
