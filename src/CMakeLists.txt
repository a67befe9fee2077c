add_library(undercroft_options INTERFACE)
# Fused multiply-add would make a map depend on the compiler. g++ 12 sees false overlaps inside std::string.
target_compile_options(undercroft_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Wno-sign-compare -ffp-contract=off
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<BOOL:${UNDERCROFT_WERROR}>:-Werror>)

if(WIN32)
  set(other_platform posix)
  target_compile_options(undercroft_options INTERFACE -Wa,-mbig-obj)
  # As much stack as Linux gives.
  target_link_options(undercroft_options INTERFACE LINKER:--stack,8388608)
else()
  set(other_platform windows)
endif()

# One library for each folder. Its headers are reached through a link in a folder of its own, so that including
# a header from a layer it may not use fails to compile.
function(undercroft_layer name)
  cmake_parse_arguments(layer "" "" "PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "/platform/${other_platform}/")
  set(headers ${CMAKE_CURRENT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${headers}/${name} SYMBOLIC)
  add_library(undercroft_${name} STATIC ${sources})
  undercroft_group_by_folder(undercroft_${name} ${sources})
  target_include_directories(undercroft_${name} PUBLIC ${headers})
  target_link_libraries(undercroft_${name} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE} undercroft_options)
endfunction()

undercroft_layer(base PUBLIC fmt::fmt Threads::Threads PRIVATE PkgConfig::utf8proc FastFloat::fast_float)
if(MINGW AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
  # See base/platform/windows/utf8_paths.cpp.
  target_link_options(undercroft_base INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
endif()
undercroft_layer(geometry PUBLIC undercroft_base PRIVATE Boost::headers)
undercroft_layer(params PUBLIC undercroft_geometry nlohmann_json::nlohmann_json)
undercroft_layer(model PUBLIC undercroft_params)
undercroft_layer(analysis PUBLIC undercroft_model)
undercroft_layer(generate PUBLIC undercroft_analysis)

file(GLOB_RECURSE all_sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_custom_command(
  OUTPUT folders_checked
  COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_folders.cmake
  COMMAND ${CMAKE_COMMAND} -E touch folders_checked
  DEPENDS ${all_sources} check_folders.cmake
  COMMENT "Checking the order of the folders"
  VERBATIM)
add_custom_target(undercroft_check_folders DEPENDS folders_checked)

file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/presets/*.json ${PROJECT_SOURCE_DIR}/presets/*/*.json ${PROJECT_SOURCE_DIR}/shaders/*)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(
  OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/base/embed.cmake
  DEPENDS ${embedded_paths} base/embed.cmake
  COMMENT "Embedding presets and shaders"
  VERBATIM)
target_sources(undercroft_base PRIVATE embedded_files.cpp)
set_source_files_properties(embedded_files.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

# These go into the shared library too. Hidden names cost nothing to call from position-independent code.
set_target_properties(undercroft_base undercroft_geometry undercroft_params undercroft_model undercroft_analysis
  undercroft_generate PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
add_subdirectory(library)
if(EMSCRIPTEN)
  add_subdirectory(library/web)
endif()

if(NOT UNDERCROFT_PROGRAM)
  return()
endif()

undercroft_layer(lab PUBLIC undercroft_generate)
undercroft_layer(render PUBLIC undercroft_generate PRIVATE PkgConfig::pangocairo PkgConfig::clipper)
undercroft_layer(charts PUBLIC undercroft_render)
undercroft_layer(io PUBLIC undercroft_charts
  PRIVATE PkgConfig::pangocairo PkgConfig::deflate PkgConfig::uchardet PkgConfig::markup PkgConfig::cgraph
          PkgConfig::jpeg PkgConfig::webp PkgConfig::pugixml)
target_include_directories(undercroft_io SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
undercroft_layer(cli PUBLIC undercroft_io undercroft_lab PRIVATE CLI11::CLI11)
target_compile_definitions(undercroft_cli PRIVATE UNDERCROFT_VERSION="${PROJECT_VERSION}")
undercroft_layer(sandbox PUBLIC undercroft_io undercroft_lab
  PRIVATE imgui PkgConfig::fontconfig PkgConfig::pangocairo PkgConfig::fribidi glfw glad)
target_compile_definitions(undercroft_sandbox PRIVATE GLFW_INCLUDE_NONE)
if(TARGET PkgConfig::x11)
  target_link_libraries(undercroft_sandbox PRIVATE PkgConfig::x11)
  # Xlib's names clash with ours, so the file is compiled alone.
  set_source_files_properties(sandbox/gl/x11_keys.cpp PROPERTIES
    COMPILE_DEFINITIONS UNDERCROFT_X11 SKIP_UNITY_BUILD_INCLUSION ON)
endif()
undercroft_layer(app PUBLIC undercroft_cli undercroft_sandbox PRIVATE undercroft_c)

add_executable(undercroft app/main.cpp)
target_link_libraries(undercroft PRIVATE undercroft_app undercroft_options)
add_dependencies(undercroft undercroft_check_folders)

if(WIN32)
  add_subdirectory(app/install/windows)
else()
  add_subdirectory(app/install)
endif()
