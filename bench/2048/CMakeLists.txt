add_executable(twenty48_speed speed.cpp)
target_link_libraries(twenty48_speed PRIVATE clew_games_2048_engine clew_warnings)
if(EMSCRIPTEN)
  target_link_options(twenty48_speed PRIVATE
    -sSINGLE_FILE -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1048576)
  # The repository's package.json would make Node.js read a .js file as a module.
  file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/package.json" "{}\n")
else()
  foreach(name accuracy calibration coach disorder legs)
    add_executable(twenty48_${name} ${name}.cpp)
    target_include_directories(twenty48_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(twenty48_${name} PRIVATE clew_games_2048_commands clew_warnings)
  endforeach()
endif()
