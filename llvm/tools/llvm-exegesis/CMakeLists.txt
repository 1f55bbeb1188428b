# An installed LLVM already exports a target named llvm-exegesis.
add_llvm_tool(perf-exegesis llvm-exegesis.cpp)
set_target_properties(perf-exegesis PROPERTIES OUTPUT_NAME llvm-exegesis)
target_link_libraries(perf-exegesis PRIVATE LLVMPerfMachine LLVMPerfToolSupport)
