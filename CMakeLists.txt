cmake_minimum_required(VERSION 3.20)
project(llvm-perf-tools VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/Standalone.cmake)

add_subdirectory(llvm/lib)
add_subdirectory(llvm/tools)

# All that is installed.
add_custom_target(perf-tools DEPENDS perf-mca perf-exegesis)
add_subdirectory(llvm/docs)
include(cmake/Package.cmake)

if(PERF_TOOLS_INCLUDE_TESTS)
  add_subdirectory(llvm/fuzzers)
  add_subdirectory(llvm/unittests)
  add_subdirectory(llvm/test)
endif()
