cmake_minimum_required(VERSION 3.25)
project(undercroft VERSION 1.1.0 DESCRIPTION "A sandbox for generating dungeons" LANGUAGES C CXX)

option(UNDERCROFT_PROGRAM "Build the program. Without it there is only the library, which needs no window or Cairo" ON)
option(UNDERCROFT_TESTS "Build the tests" OFF)
option(UNDERCROFT_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With paths relative to the checkout, a copy of it builds from the cache, as the test of the manual needs.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

# With CMAKE_UNITY_BUILD, as in the presets, each folder's files are compiled and linted as one. Most of a file's time
# goes on the standard headers, so this is several times as fast from cold. A technique's steps count as one folder.
function(undercroft_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder)
    string(REGEX MATCH "^[^/]*(/[^/]*)?(/[^/]*)?" folder "${folder}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

add_subdirectory(third_party)
add_subdirectory(src)
if(UNDERCROFT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
