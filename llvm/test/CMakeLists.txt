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
  PerfUnitTests)
