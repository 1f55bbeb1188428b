add_perf_unittest(ExegesisMeasureTests
  AggregationTest.cpp
  BlockTest.cpp
  EventTableTest.cpp
  PerfRecordsTest.cpp
  SamplerTest.cpp
  )
target_link_libraries(ExegesisMeasureTests PRIVATE LLVMPerfExegesisRunner)
