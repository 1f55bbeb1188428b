add_llvm_library(LLVMPerfPage STATIC BUILDTREE_ONLY
  Page.cpp

  LINK_COMPONENTS
  Support
  )
