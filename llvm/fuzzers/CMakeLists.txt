# One fuzzer for each reader. To add one, write NAMEFuzzer.cpp and a line below.

set(PERF_TOOLS_FUZZ_SECONDS 60 CACHE STRING "How long each fuzzer runs")
add_custom_target(fuzz)

# add_perf_fuzzer(NAME LIBRARY SEED...) adds the target fuzz-NAME. Seeds are glob
# patterns, relative to llvm/.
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

  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/llvm/)
  file(GLOB seeds CONFIGURE_DEPENDS ${ARGN})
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

set(exegesis_tests test/tools/llvm-exegesis)

add_perf_fuzzer(Profile LLVMPerfProfile lib/Profile/CPUs/*.json)
add_perf_fuzzer(Records LLVMPerfExegesisViews ${exegesis_tests}/analysis/Inputs/*.yaml
  ${exegesis_tests}/analysis/Inputs/bad/* ${exegesis_tests}/analysis/old-formats.test)
