add_llvm_library(LLVMPerfExegesisCalibration STATIC BUILDTREE_ONLY
  Corrections.cpp
  Mechanisms.cpp

  LINK_LIBS
  LLVMPerfExegesisRunner
  LLVMPerfProfile
  )
