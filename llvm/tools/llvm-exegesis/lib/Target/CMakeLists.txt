add_llvm_library(LLVMPerfExegesisTarget STATIC BUILDTREE_ONLY
  AArch64CodeWriter.cpp
  AArch64Policy.cpp
  CodeWriter.cpp
  Encoder.cpp
  EventTable.cpp
  OpcodePolicy.cpp
  X86.cpp
  X86CodeWriter.cpp
  X86Features.cpp
  X86Policy.cpp
  X87Forms.cpp

  LINK_LIBS
  LLVMPerfExegesisBenchmark
  )
