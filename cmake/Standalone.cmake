# Gives the folders under llvm/ what LLVM's own top-level CMakeLists.txt would.

option(PERF_TOOLS_INCLUDE_TESTS "Configure the lit and unit tests" ON)
option(PERF_TOOLS_SHARED_LLVM "Link libLLVM.so, which starts more slowly" OFF)
option(PERF_TOOLS_WERROR "Treat warnings as errors" OFF)
set(PERF_TOOLS_SANITIZER "" CACHE STRING "A value for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# LLVM's version file only accepts a request that names the minor version.
find_package(LLVM 22.1 CONFIG HINTS /usr/lib/llvm-22/lib/cmake/llvm)
if(NOT LLVM_FOUND)
  message(FATAL_ERROR "LLVM 22 was not found. Install its development files, "
    "or set LLVM_DIR to the folder that holds LLVMConfig.cmake.")
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)
list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})

set(LLVM_LINK_LLVM_DYLIB ${PERF_TOOLS_SHARED_LLVM})
set(LLVM_RUNTIME_OUTPUT_INTDIR ${CMAKE_BINARY_DIR}/bin)
set(LLVM_LIBRARY_OUTPUT_INTDIR ${CMAKE_BINARY_DIR}/lib)
set(LLVM_BUILD_TOOLS ON)
set(LLVM_EXTERNAL_LIT ${LLVM_TOOLS_BINARY_DIR}/lit CACHE FILEPATH "The lit program")
set(LLVM_LIT_ARGS "-sv" CACHE STRING "Options for lit")
include(GNUInstallDirs)
include(AddLLVM)

include_directories(${PROJECT_SOURCE_DIR}/llvm/include)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
separate_arguments(llvm_definitions NATIVE_COMMAND ${LLVM_DEFINITIONS})
add_compile_options(${llvm_definitions} -Wall -Wextra -Wno-unused-parameter
  -Wno-missing-field-initializers -ffunction-sections -fdata-sections)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  # Recent Clang warns of a deprecated call inside libstdc++ 12's stable_sort.
  add_compile_options(-Wno-deprecated-declarations)
else()
  # As in LLVM's own build: the first objects to `return std::move(E)` into an
  # Expected, and the second to out-parameters such as getAsInteger's.
  add_compile_options(-Wno-redundant-move -Wno-maybe-uninitialized)
endif()
if(PERF_TOOLS_WERROR)
  add_compile_options(-Werror)
endif()

find_program(PERF_TOOLS_LLD ld.lld HINTS ${LLVM_TOOLS_BINARY_DIR})
if(PERF_TOOLS_LLD)
  get_filename_component(lld_dir ${PERF_TOOLS_LLD} DIRECTORY)
  add_link_options(-B${lld_dir} -fuse-ld=lld)
endif()
add_link_options(LINKER:--gc-sections LINKER:--as-needed)

if(PERF_TOOLS_SANITIZER)
  add_compile_options(-fsanitize=${PERF_TOOLS_SANITIZER} -fno-sanitize=vptr
    -fno-sanitize-recover=all -fno-omit-frame-pointer -g1 -O1)
  add_link_options(-fsanitize=${PERF_TOOLS_SANITIZER})
elseif(NOT PERF_TOOLS_SHARED_LLVM)
  # Relocations and shared libraries are most of a small job's run time.
  add_link_options(-no-pie -static-libstdc++ -static-libgcc)
  set(CMAKE_SKIP_RPATH ON)
endif()

# LLVM does not install its copy of GoogleTest, which its add_unittest needs.
function(add_perf_unittest name)
  add_llvm_executable(${name} IGNORE_EXTERNALIZE_DEBUGINFO ${ARGN})
  set_output_directory(${name} BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE GTest::gtest GTest::gtest_main)
  add_dependencies(PerfUnitTests ${name})
endfunction()
