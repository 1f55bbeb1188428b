# What llvm-mca links too: timing with the clock.
add_llvm_library(LLVMPerfExegesisMeasure STATIC BUILDTREE_ONLY
  Aggregation.cpp
  BlockRunner.cpp
  ClockCounter.cpp
  Sampler.cpp
  Sandbox.cpp
  SandboxProcess.cpp
  SandboxRuntime.cpp
  Statistics.cpp

  PARTIAL_SOURCES_INTENDED

  LINK_LIBS
  LLVMPerfExegesisSnippet
  )

# Relocating the shared library's event tables would slow every start.
find_library(PERF_TOOLS_LIBPFM NAMES libpfm.a pfm REQUIRED)

add_llvm_library(LLVMPerfExegesisRunner STATIC BUILDTREE_ONLY
  BenchmarkRunner.cpp
  BlockProfile.cpp
  Instruments.cpp
  LBRCounter.cpp
  PerfCounter.cpp
  PerfData.cpp
  PerfEvent.cpp
  PerfHelper.cpp
  PerfRecords.cpp
  Sweep.cpp

  PARTIAL_SOURCES_INTENDED

  LINK_LIBS
  LLVMPerfExegesisMeasure
  ${PERF_TOOLS_LIBPFM}
  )
