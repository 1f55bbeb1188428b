add_subdirectory(Benchmark)
