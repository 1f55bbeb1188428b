//===- ProfileTest.cpp - The profile format -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Profile/Profile.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Machine/Machine.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::perf;

static std::string written(const Profile &P) {
  std::string Text;
  raw_string_ostream OS(Text);
  writeProfile(OS, P);
  return Text;
}

TEST(Profile, BuiltInOnesReadBackAndNameRealOpcodes) {
  unsigned Families = 0;
  for (const char *Triple : {"x86_64", "aarch64"}) {
    std::unique_ptr<Machine> Target = cantFail(Machine::create({Triple}));
    StringSet<> Opcodes;
    for (unsigned Opcode = 0; Opcode < Target->instrInfo().getNumOpcodes();
         ++Opcode)
      Opcodes.insert(Target->instrInfo().getName(Opcode));
    for (const SubtargetSubTypeKV &CPU :
         Target->subtarget().getAllProcessorDescriptions()) {
      Profile P = builtInProfile(CPU.Key);
      if (P.CPU.empty())
        continue;
      Families += P.CPU == CPU.Key;
      std::string Text = written(P);
      EXPECT_EQ(written(cantFail(readProfile({Text, "test"}))), Text);
      for (const auto &Entry : P.Opcodes)
        EXPECT_TRUE(Opcodes.contains(Entry.first)) << Entry.first;
    }
  }
  EXPECT_GE(Families, 10u);
}
