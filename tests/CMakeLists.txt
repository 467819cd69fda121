find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(box2d REQUIRED)
include(GoogleTest)

add_library(clew_test_support INTERFACE)
target_include_directories(clew_test_support INTERFACE .)
target_compile_definitions(clew_test_support INTERFACE CLEW_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
# The code under test is fully optimised; the tests themselves compile faster with less.
set(CLEW_TESTS_OPTIMISATION -O1 CACHE STRING "How far the tests' own code is optimised")
target_compile_options(clew_test_support INTERFACE ${CLEW_TESTS_OPTIMISATION})

# Every game, with no screen and nothing of `ui`.
add_library(clew_play_under_test INTERFACE)
target_link_libraries(clew_play_under_test INTERFACE clew_test_support clew_games_catalog clew_games_2048_native clew_shell)

# The whole program but its main.
add_library(clew_under_test INTERFACE)
target_link_libraries(clew_under_test INTERFACE
  clew_test_support
  clew_platform_desktop
  clew_games_cycles_commands
  clew_games_2048_commands
  clew_games_dive_commands
  clew_games_rope_lab_commands
)

add_library(clew_fuzz_targets STATIC fuzz/targets.cpp fuzz/online_targets.cpp fuzz/rope_target.cpp)
target_link_libraries(clew_fuzz_targets PUBLIC clew_under_test)

add_library(clew_random_dive STATIC support/motion_referee.cpp support/random_dive.cpp support/random_motion.cpp)
target_link_libraries(clew_random_dive PUBLIC clew_test_support clew_core clew::rope)

# The tests in one folder, as one unit. The program test_games_2048 has those of games/2048 alone.
function(clew_test_part folder)
  string(REPLACE "/" "_" name "test_${folder}")
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*_test.cpp")
  add_library(${name}_objects OBJECT ${sources})
  set_target_properties(${name}_objects PROPERTIES UNITY_BUILD ${CLEW_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${name}_objects PUBLIC GTest::gmock GTest::gtest_main rapidcheck ${ARGN})
  add_executable(${name} EXCLUDE_FROM_ALL)
  target_link_libraries(${name} PRIVATE ${name}_objects)
endfunction()

# One program has nearly all of them, since linking each part would take longer.
add_executable(clew_tests)
foreach(folder app core fuzz games/2048 games/cycles games/dive games/rope_lab net platform/desktop record rope ui)
  clew_test_part(${folder} clew_fuzz_targets clew_random_dive)
  string(REPLACE "/" "_" name "test_${folder}")
  target_link_libraries(clew_tests PRIVATE ${name}_objects)
endforeach()
target_link_libraries(test_rope_objects PUBLIC box2d::box2d)

# These are linked apart, which shows that a game can be played with no screen.
clew_test_part(play clew_play_under_test)
set_target_properties(test_play PROPERTIES EXCLUDE_FROM_ALL OFF)

foreach(program clew_tests test_play)
  gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endforeach()

# The part of those that ThreadSanitizer watches.
add_executable(clew_thread_tests EXCLUDE_FROM_ALL platform/desktop/threads_test.cpp)
target_link_libraries(clew_thread_tests PRIVATE GTest::gmock GTest::gtest_main clew_under_test)

add_executable(clew_fuzz EXCLUDE_FROM_ALL fuzz/main.cpp)
target_link_libraries(clew_fuzz PRIVATE clew_fuzz_targets -fsanitize=fuzzer)
