find_package(GTest REQUIRED)
add_custom_target(PerfUnitTests)

add_subdirectory(ExegesisAnalysis)
add_subdirectory(ExegesisMeasure)
add_subdirectory(MCA)
add_subdirectory(ToolSupport)
