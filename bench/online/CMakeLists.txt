add_executable(online_simulation simulation.cpp)
target_include_directories(online_simulation PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(online_simulation PRIVATE clew_warnings clew_net)

add_executable(online_load load.cpp)
target_link_libraries(online_load PRIVATE clew_warnings clew_net clew_beast)
