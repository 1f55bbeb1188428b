add_subdirectory(Analysis)
add_subdirectory(Benchmark)
add_subdirectory(Views)
