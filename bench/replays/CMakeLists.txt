add_executable(replays_bench bench.cpp)
target_include_directories(replays_bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(replays_bench PRIVATE CLEW_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(replays_bench PRIVATE clew_platform_desktop clew_games_2048_commands clew_warnings)

add_executable(replays_long_export long_export.cpp)
target_link_libraries(replays_long_export PRIVATE clew_record clew_warnings)
