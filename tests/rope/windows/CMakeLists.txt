# The rope's tests alone, with nothing of the arcade that a cross compiler would lack.
cmake_minimum_required(VERSION 3.25)
project(ClewRopeTests C CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(root "${CMAKE_CURRENT_SOURCE_DIR}/../../..")

add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)
add_subdirectory("${root}/src/rope" rope)
target_compile_options(clew_rope PRIVATE -Wall -Wextra -Wconversion -pedantic-errors -Werror)

file(GLOB tests ../*_test.cpp)
list(FILTER tests EXCLUDE REGEX box2d)
add_executable(tests ${tests} "${root}/src/core/fixed.cpp" "${root}/src/games/rope_lab/rules/sides.cpp"
               ../../support/motion_referee.cpp ../../support/random_dive.cpp ../../support/random_motion.cpp)
target_include_directories(tests PRIVATE "${root}/src" "${root}/tests")
target_compile_definitions(tests PRIVATE CLEW_FIXTURES="${root}/tests/fixtures")
target_link_libraries(tests PRIVATE clew::rope gmock gtest_main)

add_executable(scene ../same_bits/scene.c)
target_link_libraries(scene PRIVATE clew::rope)
