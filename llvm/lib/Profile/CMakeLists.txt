# Each entry is a file of CPUs/, then the other CPUs of its family.
set(families
  "alderlake raptorlake meteorlake sapphirerapids emeraldrapids graniterapids"
  "apple-m1 apple-m2 apple-m3 apple-m4 apple-a14 apple-a15 apple-a16 apple-a17"
  "cortex-a57 cortex-a72"
  "haswell core-avx2 broadwell x86-64-v3"
  "icelake-client icelake-server tigerlake"
  "ivybridge core-avx-i"
  "neoverse-n1 neoverse-v1 cortex-a76 cortex-a77 cortex-a78 cortex-x1"
  "neoverse-v2 neoverse-v3 neoverse-n2 neoverse-n3 grace cortex-a710 cortex-x2 cortex-x3"
  "rocketlake"
  "skylake skylake-avx512 skx cascadelake cooperlake cannonlake x86-64-v4"
  "znver2 znver1"
  "znver3"
  "znver4 znver5"
  )

set(table "")
foreach(family IN LISTS families)
  string(REGEX MATCH "^[^ ]+" name ${family})
  set(path ${CMAKE_CURRENT_SOURCE_DIR}/CPUs/${name}.json)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} text)
  string(APPEND table "{\"${family}\", R\"json(${text})json\"},\n")
endforeach()
file(CONFIGURE OUTPUT Families.inc CONTENT "@table@" @ONLY)

add_llvm_library(LLVMPerfProfile STATIC BUILDTREE_ONLY
  BuiltIn.cpp
  Profile.cpp

  LINK_COMPONENTS
  Support

  LINK_LIBS
  LLVMPerfToolSupport
  )
target_include_directories(LLVMPerfProfile PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
