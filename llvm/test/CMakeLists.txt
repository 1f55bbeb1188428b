add_subdirectory(SimulatedKernel)

foreach(dir . Unit)
  configure_lit_site_cfg(
    ${CMAKE_CURRENT_SOURCE_DIR}/${dir}/lit.site.cfg.py.in
    ${CMAKE_CURRENT_BINARY_DIR}/${dir}/lit.site.cfg.py)
endforeach()

add_lit_testsuite(check-perf-tools "Running the lit and unit tests"
  ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS
  perf-exegesis
  perf-mca
  SimulatedKernel
  PerfUnitTests)

# For ThreadSanitizer: the tests of the code that runs on several threads.
add_lit_target(check-perf-threads "Running the tests of threaded code"
  ${CMAKE_CURRENT_BINARY_DIR}/tools/llvm-exegesis/analysis
  ${CMAKE_CURRENT_BINARY_DIR}/tools/llvm-mca/compare
  ${CMAKE_CURRENT_BINARY_DIR}/tools/llvm-mca/properties/threads.test
  DEPENDS perf-exegesis perf-mca)
