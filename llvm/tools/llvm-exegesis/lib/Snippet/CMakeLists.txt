add_llvm_library(LLVMPerfExegesisSnippet STATIC BUILDTREE_ONLY
  Annotations.cpp
  Block.cpp
  Generator.cpp
  Isolated.cpp
  LoopPlan.cpp
  LoopTracer.cpp
  ObjectFile.cpp
  Repetition.cpp
  SnippetBuilder.cpp
  SnippetFile.cpp
  Workload.cpp

  LINK_COMPONENTS
  Object

  LINK_LIBS
  LLVMPerfExegesisTarget
  )
