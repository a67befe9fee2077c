find_package(Catch2 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/headless/main\\.cpp$")
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "/tests/posix/")
endif()
add_executable(undercroft_tests ${sources})
undercroft_group_by_folder(undercroft_tests ${sources})
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(undercroft_tests PRIVATE .)
target_link_libraries(undercroft_tests PRIVATE undercroft::undercroft undercroft_app undercroft_options
  Catch2::Catch2 PkgConfig::pangocairo PkgConfig::jpeg PkgConfig::webp)
target_compile_definitions(undercroft_tests PRIVATE UNDERCROFT_CATCH_VERSION=${Catch2_VERSION_MAJOR})
# The tests spend their time in the optimised libraries, and build three times as fast without.
target_compile_options(undercroft_tests PRIVATE -O0)
set_source_files_properties(support/test.cpp PROPERTIES COMPILE_DEFINITIONS
  "UNDERCROFT_PROGRAM=\"$<TARGET_FILE:undercroft>\";UNDERCROFT_SOURCE=\"${PROJECT_SOURCE_DIR}\"")
add_dependencies(undercroft_tests undercroft)

# Programs in C99, on the shared library. The C++ linker brings in the sanitizers, where they are on.
foreach(source library/programs/dump_dungeon.c ../docs/example/show_tiles.c)
  cmake_path(GET source STEM program)
  add_executable(${program} ${source})
  set_target_properties(${program} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX UNITY_BUILD OFF)
  target_link_libraries(${program} PRIVATE undercroft::undercroft undercroft_options)
  add_dependencies(undercroft_tests ${program})
endforeach()

include(${Catch2_DIR}/Catch.cmake)
set(sanitized FALSE)
set(test_seconds 300)
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize")
  set(sanitized TRUE)
  set(test_seconds 3000)
endif()
if(WIN32)
  target_link_libraries(undercroft_tests PRIVATE undercroft_resources)
  # GNU ld takes minutes over these unoptimised objects, and lld a second.
  target_link_options(undercroft_tests PRIVATE -B${PROJECT_SOURCE_DIR}/third_party/windows/lld -fno-use-linker-plugin)
  # Tests that need one of Linux's programs, such as Xvfb or pdftotext, run as far as that.
  catch_discover_tests(undercroft_tests PROPERTIES TIMEOUT ${test_seconds}
    SKIP_REGULAR_EXPRESSION "Cannot start .*Check that it is installed")
  return()
endif()
catch_discover_tests(undercroft_tests PROPERTIES TIMEOUT ${test_seconds})

add_executable(undercroft_headless EXCLUDE_FROM_ALL headless/main.cpp)
target_link_libraries(undercroft_headless PRIVATE undercroft_cli undercroft_options)

# The fuzz preset sets this. The same files are part of undercroft_tests, which replays what the fuzzer has found.
if(UNDERCROFT_FUZZ)
  add_executable(undercroft_fuzz fuzz/libfuzzer.cpp fuzz/seeds.cpp fuzz/targets.cpp fuzz/typed.cpp)
  target_include_directories(undercroft_fuzz PRIVATE .)
  target_link_libraries(undercroft_fuzz PRIVATE undercroft_cli undercroft_options)
  target_link_options(undercroft_fuzz PRIVATE -fsanitize=fuzzer)
endif()

set(wrong_tree ${CMAKE_CURRENT_BINARY_DIR}/wrong_folders)
file(WRITE ${wrong_tree}/render/marks/a.hpp "#include \"render/page/b.hpp\"\n")
file(WRITE ${wrong_tree}/lab/one/c.hpp "#include \"lab/two/d.hpp\"\n")
file(WRITE ${wrong_tree}/lab/two/d.hpp "#include \"lab/one/c.hpp\"\n")
add_test(NAME "the build refuses includes that run backwards or in a circle"
  COMMAND ${CMAKE_COMMAND} -DROOT=${wrong_tree} -P ${PROJECT_SOURCE_DIR}/src/check_folders.cmake)
set_tests_properties("the build refuses includes that run backwards or in a circle" PROPERTIES
  PASS_REGULAR_EXPRESSION "lab/one/ -> lab/two/.*render/marks/ -> render/page/")

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md manual/*.md)
foreach(page ${pages})
  file(STRINGS ${page} commands REGEX "^(undercroft|scripts/run) generate ")
  if(commands AND NOT CMAKE_CROSSCOMPILING)
    cmake_path(GET page FILENAME name)
    add_test(NAME "manual: ${name}" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual/run-page $<TARGET_FILE:undercroft> ${page})
    set_tests_properties("manual: ${name}" PROPERTIES TIMEOUT ${test_seconds})
  endif()
endforeach()
add_test(NAME "manual: its links" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual/check-links)

set(check_install ${CMAKE_CURRENT_SOURCE_DIR}/install/check ${PROJECT_BINARY_DIR})
add_test(NAME "installed: in a prefix" COMMAND ${check_install} prefix)
add_test(NAME "installed: from the Debian package" COMMAND ${check_install} package)
set_tests_properties("installed: in a prefix" "installed: from the Debian package" PROPERTIES
  TIMEOUT 300 SKIP_RETURN_CODE 77 RESOURCE_LOCK install_manifest
  DISABLED ${sanitized}) # An ordinary program cannot use a sanitized library.

add_test(NAME "installed: by the manual's own commands"
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/follow-manual ${PROJECT_SOURCE_DIR} ${UNDERCROFT_WERROR})
set_tests_properties("installed: by the manual's own commands" PROPERTIES
  TIMEOUT 900 SKIP_RETURN_CODE 77 DISABLED ${sanitized})
