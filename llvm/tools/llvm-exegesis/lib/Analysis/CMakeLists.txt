add_llvm_library(LLVMPerfExegesisAnalysis STATIC BUILDTREE_ONLY
  Analysis.cpp
  ClassModel.cpp
  Clustering.cpp
  Comparison.cpp
  Instability.cpp
  NeighborIndex.cpp
  Points.cpp
  ResourcePressure.cpp

  LINK_LIBS
  LLVMPerfExegesisBenchmark
  )
