# The library that games link. It is shared and exports one function, so that a game needs none of our dependencies'
# headers and may have other versions of them.
add_library(undercroft_library SHARED undercroft.cpp)
add_library(undercroft::undercroft ALIAS undercroft_library)
set_target_properties(undercroft_library PROPERTIES
  OUTPUT_NAME undercroft EXPORT_NAME undercroft VERSION ${PROJECT_VERSION}
  # Its structs may grow in any minor release.
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_link_libraries(undercroft_library PRIVATE undercroft_generate undercroft_options)
target_link_options(undercroft_library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exported.map)
target_compile_features(undercroft_library INTERFACE cxx_std_17)
add_dependencies(undercroft_library undercroft_check_folders)

# <undercroft/undercroft.hpp> in the build, as when installed.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers}/undercroft)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/undercroft.hpp ${headers}/undercroft/undercroft.hpp SYMBOLIC)
target_include_directories(undercroft_library PUBLIC $<BUILD_INTERFACE:${headers}>)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/undercroft)
write_basic_package_version_file(undercroft-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS undercroft_library EXPORT undercroft INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT undercroft NAMESPACE undercroft:: FILE undercroft-config.cmake DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/undercroft-config-version.cmake DESTINATION ${package_folder})
install(FILES undercroft.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/undercroft)
