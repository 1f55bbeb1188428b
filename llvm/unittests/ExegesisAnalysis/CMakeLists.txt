add_perf_unittest(ExegesisAnalysisTests
  BenchmarkYAMLTest.cpp
  ClusteringTest.cpp
  ResourcePressureTest.cpp
  )
target_link_libraries(ExegesisAnalysisTests PRIVATE LLVMPerfExegesisAnalysis)
