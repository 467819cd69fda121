cmake_minimum_required(VERSION 3.25)
project(Clew VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(CLEW_TESTS "Build the tests" OFF)

include(cmake/Dependencies.cmake)
include(cmake/Fonts.cmake)
include(cmake/Parts.cmake)

add_subdirectory(src)
if(CLEW_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
add_subdirectory(bench/cycles EXCLUDE_FROM_ALL)
if(NOT EMSCRIPTEN)
  add_subdirectory(bench/rope EXCLUDE_FROM_ALL)
endif()
