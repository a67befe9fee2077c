cmake_minimum_required(VERSION 3.16)
project(show_dungeon LANGUAGES C CXX)

find_package(undercroft 1.0 REQUIRED)
add_executable(show_dungeon show_dungeon.cpp)
target_link_libraries(show_dungeon PRIVATE undercroft::undercroft)

add_executable(show_tiles show_tiles.c)
target_link_libraries(show_tiles PRIVATE undercroft::undercroft)
