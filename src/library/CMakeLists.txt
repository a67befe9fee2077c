# The functions of undercroft.h, as objects: the shared library, the bench and the WebAssembly are linked from them.
set(sources c_interface.cpp last_failure.cpp request.cpp struct_maker.cpp tile_structs.cpp)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
add_library(undercroft_c OBJECT ${sources})
undercroft_group_by_folder(undercroft_c ${sources})
set(private_headers ${CMAKE_CURRENT_BINARY_DIR}/private)
file(MAKE_DIRECTORY ${private_headers})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${private_headers}/library SYMBOLIC)
target_include_directories(undercroft_c PUBLIC include PRIVATE ${private_headers})
target_compile_definitions(undercroft_c PRIVATE UNDERCROFT_BUILDING UNDERCROFT_VERSION="${PROJECT_VERSION}")
target_link_libraries(undercroft_c PRIVATE undercroft_generate undercroft_options)
set_target_properties(undercroft_c PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
add_dependencies(undercroft_c undercroft_check_folders)
if(EMSCRIPTEN)
  return()
endif()

# The library that games link. It exports only the C functions, so that a game needs none of our dependencies' headers
# and may have other versions of them. undercroft.hpp is all inline, so its structs can grow under one SOVERSION.
add_library(undercroft_library SHARED)
add_library(undercroft::undercroft ALIAS undercroft_library)
set_target_properties(undercroft_library PROPERTIES
  OUTPUT_NAME undercroft EXPORT_NAME undercroft VERSION ${PROJECT_VERSION} SOVERSION 1)
target_link_libraries(undercroft_library PRIVATE undercroft_c)
if(WIN32)
  # C# looks for undercroft.dll, and Visual Studio for undercroft.lib.
  set_target_properties(undercroft_library PROPERTIES PREFIX "" IMPORT_PREFIX "" IMPORT_SUFFIX .lib)
elseif(NOT APPLE)
  target_link_options(undercroft_library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exported.map)
endif()
target_compile_features(undercroft_library INTERFACE cxx_std_17)
target_include_directories(undercroft_library INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/undercroft)
write_basic_package_version_file(undercroft-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS undercroft_library EXPORT undercroft INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT undercroft NAMESPACE undercroft:: FILE undercroft-config.cmake DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/undercroft-config-version.cmake DESTINATION ${package_folder})
install(DIRECTORY include/undercroft DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES csharp/Undercroft.cs DESTINATION ${CMAKE_INSTALL_DATADIR}/undercroft)

# Its paths are relative, since the prefix can still change at `cmake --install`.
file(RELATIVE_PATH headers_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(undercroft.pc.in undercroft.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/undercroft.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
