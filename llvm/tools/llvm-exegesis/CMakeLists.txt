add_subdirectory(lib)

# An installed LLVM already exports a target named llvm-exegesis.
add_llvm_tool(perf-exegesis
  AnalysisCommand.cpp
  AnalysisOptions.cpp
  LBRProfileCommand.cpp
  llvm-exegesis.cpp
  MeasureCommand.cpp
  MeasureOptions.cpp
  Options.cpp
  ProfileCommand.cpp
  Progress.cpp
  ResultWriter.cpp
  Session.cpp
  )
set_target_properties(perf-exegesis PROPERTIES OUTPUT_NAME llvm-exegesis)
target_link_libraries(perf-exegesis PRIVATE
  LLVMPerfExegesisCalibration
  LLVMPerfExegesisViews
  LLVMPerfMachine
  LLVMPerfToolSupport
  )
