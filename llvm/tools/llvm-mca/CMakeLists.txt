add_llvm_library(LLVMPerfMCA STATIC BUILDTREE_ONLY PARTIAL_SOURCES_INTENDED
  Analyze/LoopRegions.cpp
  Analyze/Measure.cpp
  Analyze/Output.cpp
  Analyze/Region.cpp
  Analyze/Run.cpp
  Analyze/Subject.cpp
  Compare/Alignment.cpp
  Compare/Comparison.cpp
  Compare/Statistics.cpp
  Input/Annotations.cpp
  Input/Assembly.cpp
  Input/ControlFlow.cpp
  Input/Directives.cpp
  Input/Functions.cpp
  Input/GccIntel.cpp
  Input/GuardedParser.cpp
  Input/Hex.cpp
  Input/Input.cpp
  Input/Instruments.cpp
  Input/Labels.cpp
  Input/Listing.cpp
  Input/ListingLine.cpp
  Input/Loops.cpp
  Input/MachineCode.cpp
  Input/Markers.cpp
  Input/Object.cpp
  Input/ObjectFunctions.cpp
  Input/Program.cpp
  Input/SavedReport.cpp
  Input/TargetChoice.cpp
  Model/AddressTrace.cpp
  Model/BorrowedModel.cpp
  Model/Effects.cpp
  Model/EffectsRISC.cpp
  Model/EffectsX86.cpp
  Model/Elements.cpp
  Model/FrontEnd.cpp
  Model/Loads.cpp
  Model/Lower.cpp
  Model/MemoryDependencies.cpp
  Model/Opcodes.cpp
  Model/Refine.cpp
  Model/Resources.cpp
  Model/StoreCommit.cpp
  Model/Timing.cpp
  Report/CriticalCycle.cpp
  Report/InstructionInfo.cpp
  Report/Limits.cpp
  Report/Report.cpp
  Simulate/Bottlenecks.cpp
  Simulate/Core.cpp
  Simulate/CoreState.cpp
  Simulate/DelayGraph.cpp
  Simulate/DependenceLSUnit.cpp
  Simulate/FastForwardStage.cpp
  Simulate/FeedStage.cpp
  Simulate/MoveAliasStage.cpp
  Simulate/Pressure.cpp
  Simulate/Simulate.cpp
  Simulate/SimulationCache.cpp
  Simulate/Statistics.cpp
  Simulate/TieBreakStage.cpp
  Simulate/Timeline.cpp
  Simulate/UnitPool.cpp
  Views/BottleneckView.cpp
  Views/CSV.cpp
  Views/ComparisonJSON.cpp
  Views/ComparisonView.cpp
  Views/ExplanationView.cpp
  Views/HTML.cpp
  Views/InstructionInfoView.cpp
  Views/JSON.cpp
  Views/Line.cpp
  Views/Markdown.cpp
  Views/RegionJSON.cpp
  Views/ResourcePressureView.cpp
  Views/StatisticsViews.cpp
  Views/Text.cpp
  Views/TimelineView.cpp
  Views/Wording.cpp

  LINK_COMPONENTS
  AllTargetsMCAs
  BinaryFormat
  Demangle
  MC
  MCA
  MCParser
  Object
  Support
  TargetParser

  LINK_LIBS
  LLVMPerfExegesisMeasure
  LLVMPerfMachine
  LLVMPerfPage
  LLVMPerfProfile
  LLVMPerfToolSupport
  )
target_include_directories(LLVMPerfMCA PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

# These need state that the MCA library keeps private; each says which and why.
set_property(SOURCE Model/Lower.cpp Simulate/CoreState.cpp Simulate/MoveAliasStage.cpp
  Simulate/TieBreakStage.cpp Simulate/UnitPool.cpp
  APPEND PROPERTY COMPILE_OPTIONS -fno-access-control)

# An installed LLVM already exports a target named llvm-mca.
add_llvm_tool(perf-mca PARTIAL_SOURCES_INTENDED llvm-mca.cpp Options.cpp)
set_target_properties(perf-mca PROPERTIES OUTPUT_NAME llvm-mca)
target_link_libraries(perf-mca PRIVATE LLVMPerfMCA)
