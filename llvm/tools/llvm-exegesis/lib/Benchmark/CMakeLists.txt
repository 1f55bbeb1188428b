add_llvm_library(LLVMPerfExegesisBenchmark STATIC BUILDTREE_ONLY
  Benchmark.cpp
  BenchmarkReader.cpp
  BenchmarkWriter.cpp
  RecordDecoder.cpp
  RecordParser.cpp

  LINK_LIBS
  LLVMPerfMachine
  )
target_include_directories(LLVMPerfExegesisBenchmark PUBLIC ..)
