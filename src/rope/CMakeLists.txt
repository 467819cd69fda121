cmake_minimum_required(VERSION 3.21)
project(ClewRope VERSION 1.1.0 DESCRIPTION "A 2D rope that never snags" LANGUAGES CXX)

option(CLEW_ROPE_INSTALL "Install the rope library" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)

file(GLOB sources CONFIGURE_DEPENDS *.cpp c/*.cpp geometry/*.cpp motion/*.cpp slack/*.cpp taut/*.cpp terrain/*.cpp)
add_library(clew_rope ${sources})
target_include_directories(clew_rope PRIVATE .)
add_library(clew::rope ALIAS clew_rope)
set_target_properties(clew_rope PROPERTIES
  # As one unit it builds in a third of the time, and its small functions are inlined across files.
  UNITY_BUILD ON
  UNITY_BUILD_BATCH_SIZE 0
  WINDOWS_EXPORT_ALL_SYMBOLS ON
  EXPORT_NAME rope
  OUTPUT_NAME clew-rope
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR})
set_source_files_properties(c/rope.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_features(clew_rope PUBLIC cxx_std_20)
target_include_directories(clew_rope PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
if(PROJECT_IS_TOP_LEVEL AND NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
  # An installed archive may end up inside a game engine's shared plug-in.
  set_target_properties(clew_rope PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

if(CLEW_ROPE_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ClewRope)
  install(TARGETS clew_rope EXPORT ClewRope)
  install(DIRECTORY include/ TYPE INCLUDE)
  install(EXPORT ClewRope NAMESPACE clew:: FILE ClewRopeConfig.cmake DESTINATION ${package_dir})
  write_basic_package_version_file(ClewRopeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
  install(FILES ${PROJECT_BINARY_DIR}/ClewRopeConfigVersion.cmake DESTINATION ${package_dir})

  # Relative to the .pc file, so that `cmake --install --prefix` and a moved install both work.
  file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(clew-rope.pc.in clew-rope.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/clew-rope.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
