add_library(cycles_fields STATIC fields.cpp)
target_link_libraries(cycles_fields PUBLIC clew_games_cycles_engine clew_warnings)

add_executable(cycles_speed speed.cpp)
target_link_libraries(cycles_speed PRIVATE cycles_fields)

if(EMSCRIPTEN)
  target_link_options(cycles_speed PRIVATE -sSINGLE_FILE -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1048576)
  return()
endif()

add_executable(cycles_fill fill.cpp)
target_link_libraries(cycles_fill PRIVATE cycles_fields clew_games_cycles_commands)

add_executable(cycles_company company.cpp)
target_link_libraries(cycles_company PRIVATE cycles_fields clew_net)

add_executable(cycles_statistics statistics.cpp)
target_include_directories(cycles_statistics PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(cycles_statistics PRIVATE clew_games_cycles_commands clew_warnings)

add_executable(cycles_fit fit/fit.cpp fit/learner.cpp fit/self_play.cpp)
target_link_libraries(cycles_fit PRIVATE cycles_fields)
target_compile_options(cycles_fit PRIVATE -ftree-vectorize -fno-trapping-math)
