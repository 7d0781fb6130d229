# Uses a copy of Rung in the project's own tree.
cmake_minimum_required(VERSION 3.21)
project(signature C)

add_subdirectory(../.. rung)
add_executable(signature main.c)
target_link_libraries(signature PRIVATE rung::rung)
