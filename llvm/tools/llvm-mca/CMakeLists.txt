# An installed LLVM already exports a target named llvm-mca.
add_llvm_tool(perf-mca llvm-mca.cpp)
set_target_properties(perf-mca PROPERTIES OUTPUT_NAME llvm-mca)
target_link_libraries(perf-mca PRIVATE LLVMPerfMachine LLVMPerfToolSupport)
