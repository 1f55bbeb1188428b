//===- InstructionInfo.h - The model's figures for each instruction -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef REPORT_INSTRUCTIONINFO_H
#define REPORT_INSTRUCTIONINFO_H

#include "Input/Program.h"
#include "Model/Block.h"
#include "Report/Report.h"

namespace llvm::mca {

std::vector<InstructionInfo>
describeInstructions(const Block &Code, const Program &File,
                     ArrayRef<Statement> Statements, bool Encodings,
                     bool FullTables);

} // namespace llvm::mca

#endif // REPORT_INSTRUCTIONINFO_H
