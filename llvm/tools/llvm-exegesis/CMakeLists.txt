add_subdirectory(lib)

# An installed LLVM already exports a target named llvm-exegesis.
add_llvm_tool(perf-exegesis
  AnalysisCommand.cpp
  AnalysisOptions.cpp

  llvm-exegesis.cpp
  Options.cpp
  )
set_target_properties(perf-exegesis PROPERTIES OUTPUT_NAME llvm-exegesis)
target_link_libraries(perf-exegesis PRIVATE
  LLVMPerfExegesisViews

  LLVMPerfMachine
  LLVMPerfToolSupport
  )
