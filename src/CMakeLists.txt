clew_part(core)

clew_part(games/cycles/rules clew_core)
clew_part(games/cycles/engine clew_games_cycles_rules)

clew_part(games/2048/rules clew_core)

if(NOT EMSCRIPTEN)
  clew_part(shell clew_core CLI11::CLI11 Threads::Threads)
  clew_part(games/cycles/commands clew_games_cycles_engine clew_shell)
  clew_part(games/2048/commands clew_games_2048_rules clew_shell)

  file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
  add_executable(clew ${cli_sources})
  target_compile_definitions(clew PRIVATE CLEW_VERSION="${PROJECT_VERSION}")
  target_link_libraries(clew PRIVATE clew_warnings
    clew_games_cycles_commands
    clew_games_2048_commands
  )
  set_target_properties(clew PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  install(TARGETS clew)
endif()
