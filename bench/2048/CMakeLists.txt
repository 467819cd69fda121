add_executable(twenty48_speed speed.cpp)
target_link_libraries(twenty48_speed PRIVATE clew_games_2048_engine clew_warnings)
if(EMSCRIPTEN)
  target_link_options(twenty48_speed PRIVATE
    -sSINGLE_FILE -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1048576)
  # The repository's package.json would make Node.js read a .js file as a module.
  file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/package.json" "{}\n")
else()
  add_executable(twenty48_disorder disorder.cpp)
  target_link_libraries(twenty48_disorder PRIVATE clew_games_2048_native clew_warnings)
endif()
