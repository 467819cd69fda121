add_library(rope_referee STATIC referee.cpp)
target_link_libraries(rope_referee PUBLIC clew_games_rope_lab_rules clew_warnings)

add_executable(rope_soak soak.cpp)
target_link_libraries(rope_soak PRIVATE rope_referee)

find_package(box2d QUIET)
if(box2d_FOUND)
  add_executable(rope_bench allocations.cpp bench.cpp chain.cpp)
  target_link_libraries(rope_bench PRIVATE rope_referee box2d::box2d)
endif()
