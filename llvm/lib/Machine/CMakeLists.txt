add_llvm_library(LLVMPerfMachine STATIC BUILDTREE_ONLY
  Disassembler.cpp
  Machine.cpp
  SchedClass.cpp

  LINK_COMPONENTS
  AllTargetsAsmParsers
  AllTargetsDescs
  AllTargetsDisassemblers
  AllTargetsInfos
  MC
  MCDisassembler
  MCParser
  Support
  TargetParser
  )
