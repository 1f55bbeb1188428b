# Preloaded into the tool, so it takes none of the tool's own flags.
add_library(SimulatedKernel MODULE SimulatedKernel.cpp)
set_target_properties(SimulatedKernel PROPERTIES
  COMPILE_OPTIONS "-Wall;-Wextra"
  LINK_OPTIONS ""
  LIBRARY_OUTPUT_DIRECTORY ${LLVM_RUNTIME_OUTPUT_INTDIR}/../lib)
target_link_libraries(SimulatedKernel PRIVATE ${CMAKE_DL_LIBS})
