add_llvm_library(LLVMPerfExegesisMeasure STATIC BUILDTREE_ONLY
  BlockRunner.cpp
  ClockCounter.cpp
  Sampler.cpp
  Sandbox.cpp
  SandboxProcess.cpp
  SandboxRuntime.cpp
  Statistics.cpp

  LINK_LIBS
  LLVMPerfExegesisSnippet
  )
