add_library(readers_inputs STATIC inputs.cpp)
target_include_directories(readers_inputs PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(readers_inputs PUBLIC CLEW_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(readers_inputs PUBLIC clew_platform_desktop clew_games_2048_commands
                                            clew_games_rope_lab_commands clew_warnings)

add_executable(readers_bench bench.cpp ../heap.cpp)
target_link_libraries(readers_bench PRIVATE readers_inputs)

add_executable(readers_work work.cpp)
target_link_libraries(readers_work PRIVATE readers_inputs)
