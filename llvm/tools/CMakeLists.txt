add_subdirectory(llvm-exegesis)
add_subdirectory(llvm-mca)
