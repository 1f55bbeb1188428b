add_llvm_library(LLVMPerfToolSupport STATIC BUILDTREE_ONLY
  CSV.cpp
  InputFile.cpp
  JSONFile.cpp
  OutputFile.cpp
  Version.cpp

  LINK_COMPONENTS
  MC
  Support
  TargetParser
  )
set_source_files_properties(Version.cpp PROPERTIES
  COMPILE_DEFINITIONS PERF_TOOLS_VERSION="${PROJECT_VERSION}")
