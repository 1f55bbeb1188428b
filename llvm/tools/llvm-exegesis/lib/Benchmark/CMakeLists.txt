add_llvm_library(LLVMPerfExegesisBenchmark STATIC BUILDTREE_ONLY
  Benchmark.cpp
  BenchmarkWriter.cpp

  LINK_LIBS
  LLVMPerfMachine
  )
target_include_directories(LLVMPerfExegesisBenchmark PUBLIC ..)
