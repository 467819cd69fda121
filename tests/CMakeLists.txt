find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(clew_tests ${sources})
target_include_directories(clew_tests PRIVATE .)
target_compile_definitions(clew_tests PRIVATE CLEW_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
# The code under test is fully optimised; the tests themselves compile faster with less.
target_compile_options(clew_tests PRIVATE -O1)
target_link_libraries(clew_tests PRIVATE GTest::gmock GTest::gtest_main rapidcheck
  clew_platform_desktop
  clew_games_cycles_commands
  clew_games_2048_commands
  clew_games_dive_commands
  clew_games_rope_lab_commands
)
gtest_discover_tests(clew_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
