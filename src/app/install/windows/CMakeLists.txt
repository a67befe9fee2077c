# The folder that scripts/package-windows packs. The build's own folder is laid out the same way, so it runs as it is.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(icon ${PROJECT_BINARY_DIR}/undercroft.ico)
foreach(size 16 32 48 256)
  execute_process(COMMAND ${RSVG_CONVERT} -w ${size} -o ${CMAKE_CURRENT_BINARY_DIR}/${size}.png
    ${CMAKE_CURRENT_SOURCE_DIR}/../undercroft.svg COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND ${ICOTOOL} -c -o ${icon} 16.png 32.png 48.png --raw=256.png
  WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
configure_file(undercroft.rc.in undercroft.rc)
add_library(undercroft_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/undercroft.rc)

# A program either opens a console or cannot print to one, so there are two. A prompt prefers .com to .exe.
add_executable(undercroft_window WIN32 ../../main.cpp)
set_target_properties(undercroft_window PROPERTIES OUTPUT_NAME undercroft)
set_target_properties(undercroft PROPERTIES SUFFIX .com)
target_link_libraries(undercroft_window PRIVATE undercroft_app undercroft_options undercroft_resources)
# CRT_glob expands * and ?, which the prompt leaves to the program.
target_link_libraries(undercroft PRIVATE undercroft_resources -l:CRT_glob.o)

set(fonts fonts.conf)
foreach(font Inter-Regular.otf Inter-SemiBold.otf EBGaramond12-Regular.otf EBGaramond12-Italic.otf
             forkawesome-webfont.ttf DejaVuSans.ttf DejaVuSansMono.ttf)
  find_file(font_${font} ${font} PATHS /usr/share/fonts NO_CMAKE_FIND_ROOT_PATH REQUIRED
    PATH_SUFFIXES opentype/inter opentype/ebgaramond truetype/fork-awesome truetype/dejavu)
  list(APPEND fonts ${font_${font}})
endforeach()
file(COPY ${fonts} DESTINATION ${PROJECT_BINARY_DIR}/fonts)

install(TARGETS undercroft undercroft_window DESTINATION .)
install(DIRECTORY ${PROJECT_BINARY_DIR}/fonts ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/presets DESTINATION .
  PATTERN node_modules EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION .)
