add_llvm_library(LLVMPerfExegesisSnippet STATIC BUILDTREE_ONLY
  Block.cpp
  LoopPlan.cpp
  LoopTracer.cpp
  Workload.cpp

  LINK_LIBS
  LLVMPerfExegesisTarget
  )
