add_library(rope_referee STATIC referee.cpp "${PROJECT_SOURCE_DIR}/tests/support/random_dive.cpp")
target_include_directories(rope_referee PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(rope_referee PUBLIC clew_games_rope_lab_rules clew_warnings)

add_executable(rope_soak soak.cpp)
target_link_libraries(rope_soak PRIVATE rope_referee)

add_executable(rope_motion_soak motion_soak.cpp "${PROJECT_SOURCE_DIR}/tests/support/motion_referee.cpp"
               "${PROJECT_SOURCE_DIR}/tests/support/random_motion.cpp")
target_link_libraries(rope_motion_soak PRIVATE rope_referee)

find_package(box2d QUIET)
if(box2d_FOUND)
  add_executable(rope_bench bench.cpp chain.cpp paddle.cpp ../heap.cpp)
  target_link_libraries(rope_bench PRIVATE rope_referee box2d::box2d)
endif()
