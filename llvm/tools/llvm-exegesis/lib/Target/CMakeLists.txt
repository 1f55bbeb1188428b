add_llvm_library(LLVMPerfExegesisTarget STATIC BUILDTREE_ONLY
  AArch64CodeWriter.cpp
  CodeWriter.cpp
  Encoder.cpp
  X86.cpp
  X86CodeWriter.cpp

  LINK_LIBS
  LLVMPerfExegesisBenchmark
  )
