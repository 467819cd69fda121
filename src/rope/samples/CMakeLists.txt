# Builds the samples against an installed library.
cmake_minimum_required(VERSION 3.21)
# A program in C enables C++ too, so that it is linked with the C++ runtime.
project(ClewRopeSamples C CXX)
find_package(ClewRope 1.1 REQUIRED)
find_package(box2d 2.4 QUIET)

foreach(source tether.cpp leash.cpp ninja.cpp two_players.c door_and_crate.cpp)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE clew::rope)
endforeach()

if(box2d_FOUND)
  add_executable(pulley pulley.cpp)
  target_link_libraries(pulley PRIVATE clew::rope box2d::box2d)
endif()
