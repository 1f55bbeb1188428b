cmake_minimum_required(VERSION 3.20)
project(llvm-perf-tools VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/Standalone.cmake)

add_subdirectory(llvm/lib)
add_subdirectory(llvm/tools)
if(PERF_TOOLS_INCLUDE_TESTS)
  add_subdirectory(llvm/unittests)
  add_subdirectory(llvm/test)
endif()
