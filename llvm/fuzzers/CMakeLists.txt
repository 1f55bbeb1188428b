# One fuzzer for each reader. To add one, write NAMEFuzzer.cpp and a line below.

set(PERF_TOOLS_FUZZ_SECONDS 60 CACHE STRING "How long each fuzzer runs")
add_custom_target(fuzz)

# add_perf_fuzzer(NAME LIBRARY SEED...) adds the target fuzz-NAME. Its seeds are
# the files in Seeds/NAME and those that the SEED patterns match.
function(add_perf_fuzzer name library)
  if(NOT PERF_TOOLS_SANITIZER MATCHES fuzzer)
    # Other builds only compile it, so that it keeps up with its library.
    add_llvm_library(${name}Fuzzer STATIC BUILDTREE_ONLY PARTIAL_SOURCES_INTENDED
      ${name}Fuzzer.cpp LINK_LIBS ${library} LLVMPerfToolSupport)
    return()
  endif()
  add_llvm_executable(${name}Fuzzer PARTIAL_SOURCES_INTENDED ${name}Fuzzer.cpp)
  target_link_libraries(${name}Fuzzer PRIVATE ${library} LLVMPerfToolSupport
    -fsanitize=fuzzer)

  file(GLOB seeds CONFIGURE_DEPENDS Seeds/${name}/* ${ARGN})
  if(NOT seeds)
    message(FATAL_ERROR "${name}Fuzzer has no seeds")
  endif()
  list(JOIN seeds , seeds)
  add_custom_target(fuzz-${name}
    COMMAND ${PROJECT_SOURCE_DIR}/utils/run-fuzzer.sh $<TARGET_FILE:${name}Fuzzer>
      ${PERF_TOOLS_FUZZ_SECONDS} ${seeds}
    COMMENT "Fuzzing ${name}")
  add_dependencies(fuzz fuzz-${name})
endfunction()

# An object file is no source, so that seed is assembled here.
set(object_seed ${CMAKE_CURRENT_BINARY_DIR}/seed.o)
execute_process(COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-mc -triple=x86_64-linux -filetype=obj
  ${CMAKE_CURRENT_SOURCE_DIR}/Seeds/Assembly/x86.s -o ${object_seed})

set(perf_data_seed ${CMAKE_CURRENT_BINARY_DIR}/seed.perf.data)
execute_process(
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-mc -triple=x86_64-linux -filetype=obj
    ${PROJECT_SOURCE_DIR}/llvm/test/tools/llvm-exegesis/counters/Inputs/perf-data.s
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/llvm-objcopy -O binary -j .text - ${perf_data_seed})

set(analysis ../test/tools/llvm-exegesis/analysis)

add_perf_fuzzer(Annotations LLVMPerfExegesisSnippet
  ../test/tools/llvm-exegesis/running/gematria.s ../test/tools/llvm-exegesis/snippets/file.test)
add_perf_fuzzer(Assembly LLVMPerfMCA)
add_perf_fuzzer(Baseline LLVMPerfMCA)
add_perf_fuzzer(Hex LLVMPerfMCA)
add_perf_fuzzer(Listing LLVMPerfMCA)
add_perf_fuzzer(Object LLVMPerfMCA ${object_seed})
add_perf_fuzzer(PerfData LLVMPerfExegesisRunner ${perf_data_seed})
add_perf_fuzzer(Profile LLVMPerfProfile ../lib/Profile/CPUs/*.json)
add_perf_fuzzer(Records LLVMPerfExegesisViews ${analysis}/Inputs/*.yaml
  ${analysis}/Inputs/bad/* ${analysis}/old-formats.test)
