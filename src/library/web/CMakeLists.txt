# The functions of undercroft.h as WebAssembly, with what npm needs beside it. scripts/build-web adds the TypeScript.
set(package ${PROJECT_BINARY_DIR}/package)

set(header ${CMAKE_CURRENT_SOURCE_DIR}/../include/undercroft/undercroft.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} exported REGEX "^UNDERCROFT_API ")
list(TRANSFORM exported REPLACE "^[^(]* (undercroft_[a-z_]+)\\(.*" "_\\1")
list(JOIN exported "," exported)

# The rest is compiled for size. Without this macro, libc++ leaves out std::function::target, which nothing calls.
foreach(layer base geometry params model analysis generate c)
  target_compile_options(undercroft_${layer} PRIVATE -U__cpp_rtti -Wno-builtin-macro-redefined)
endforeach()
set(hot_files analysis/check.cpp analysis/tile_grid.cpp model/floor_plan.cpp
  generate/techniques/classic/dig/dig.cpp generate/techniques/classic/dig/keep_off_walls.cpp
  generate/techniques/classic/doors/entrances.cpp generate/techniques/classic/place/order_rooms.cpp
  generate/techniques/classic/place/place_rooms.cpp)
list(TRANSFORM hot_files PREPEND ${PROJECT_SOURCE_DIR}/src/)
set_source_files_properties(${hot_files} DIRECTORY ${PROJECT_SOURCE_DIR}/src PROPERTIES COMPILE_OPTIONS -O2)
target_compile_options(undercroft_geometry PRIVATE -Os)

add_executable(undercroft_web)
set_target_properties(undercroft_web PROPERTIES OUTPUT_NAME undercroft RUNTIME_OUTPUT_DIRECTORY ${package})
target_link_libraries(undercroft_web PRIVATE undercroft_c)
target_link_options(undercroft_web PRIVATE
  --no-entry -sEXPORTED_FUNCTIONS=_malloc,_free,${exported} -sEXPORTED_RUNTIME_METHODS=HEAPU8
  -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
  # Node's own imports would trouble bundlers, so node.ts reads the file there.
  -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
  # As large as a program's. It comes first in memory, so that running off its end stops, and overwrites nothing.
  -sSTACK_SIZE=8MB LINKER:--stack-first -sINITIAL_HEAP=8MB)

configure_file(package.json.in ${package}/package.json @ONLY)
configure_file(${PROJECT_SOURCE_DIR}/docs/web.md ${package}/README.md COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${package}/LICENSE COPYONLY)
