find_program(PERF_TOOLS_SPHINX sphinx-build)
if(NOT PERF_TOOLS_SPHINX)
  message(STATUS "Sphinx was not found, so there will be no manual pages")
  return()
endif()

file(GLOB guides CONFIGURE_DEPENDS CommandGuide/*.rst)
list(TRANSFORM guides REPLACE ".*/(.*)\\.rst" "${CMAKE_CURRENT_BINARY_DIR}/man/\\1.1"
  OUTPUT_VARIABLE pages)
add_custom_command(OUTPUT ${pages}
  COMMAND ${PERF_TOOLS_SPHINX} -q -E -b man $<$<BOOL:${PERF_TOOLS_WERROR}>:-W>
    -D version=${PROJECT_VERSION} -d doctrees ${CMAKE_CURRENT_SOURCE_DIR} man
  DEPENDS conf.py ${guides}
  COMMAND_EXPAND_LISTS
  COMMENT "Building the manual pages")
add_custom_target(perf-manuals ALL DEPENDS ${pages})
add_dependencies(perf-tools perf-manuals)
install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
