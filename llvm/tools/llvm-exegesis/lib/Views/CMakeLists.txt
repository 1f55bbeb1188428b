add_llvm_library(LLVMPerfExegesisViews STATIC BUILDTREE_ONLY
  ClassList.cpp
  ClusterCSV.cpp
  FindingsJSON.cpp
  Format.cpp
  ModelPlot.cpp
  ReportPage.cpp
  SnippetPrinter.cpp
  Summary.cpp

  LINK_LIBS
  LLVMPerfExegesisAnalysis
  LLVMPerfPage
  LLVMPerfToolSupport
  )
