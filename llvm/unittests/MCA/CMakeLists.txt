add_perf_unittest(MCATests
  AlignmentTest.cpp
  CriticalCycleTest.cpp
  LineTest.cpp
  ParallelTest.cpp
  ProfileTest.cpp
  )
target_link_libraries(MCATests PRIVATE LLVMPerfMCA)
