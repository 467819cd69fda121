clew_part(core)
clew_part(record clew_core)
clew_part(play clew_record)

add_subdirectory(rope)
target_link_libraries(clew_rope PRIVATE clew_warnings)
if(EMSCRIPTEN)
  # A dive never calls these, so parts.json leaves them for later. It can name only functions that stay whole.
  set_source_files_properties(rope/geometry/box_tree.cpp rope/slack/hanging.cpp rope/taut/route.cpp TARGET_DIRECTORY clew_rope
                              PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -fno-inline-functions)
endif()

clew_part(ui clew_core)
file(GLOB_RECURSE art CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/art/*.svg")
clew_embed(clew_ui ui/draw/art.hpp clew::ui::art ${art})

clew_part(games/common clew_play clew_ui)

clew_part(games/cycles/rules clew_record)
clew_part(games/cycles/engine clew_games_cycles_rules clew_play)
include(games/cycles/engine/bitboards/Kernels.cmake)
clew_part(games/cycles/play clew_games_cycles_engine)
file(GLOB arenas CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/arenas/*.txt")
clew_embed(clew_games_cycles_play games/cycles/play/arenas.hpp clew::cycles::arenaMaps ${arenas})
clew_embed(clew_games_cycles_play games/cycles/play/puzzles.hpp clew::cycles::puzzleFiles "${PROJECT_SOURCE_DIR}/assets/cycles/puzzles.txt")
clew_part(net clew_games_cycles_play)
clew_part(games/cycles/screen clew_net clew_games_common)

clew_part(games/2048/rules clew_record)
clew_part(games/2048/engine clew_games_2048_rules clew_play)
# A fused multiply-add rounds differently, and the network must judge alike everywhere.
target_compile_options(clew_games_2048_engine PRIVATE -ffp-contract=off)
if(EMSCRIPTEN)
  # The page is built for size, but the search needs speed.
  foreach(hot grids/bitboard grids/row_grid network/log_odds network/network search/plain_model search/search tail/tail_table)
    set_source_files_properties(games/2048/engine/${hot}.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-lto")
  endforeach()
  set_property(SOURCE games/2048/engine/network/network.cpp APPEND PROPERTY COMPILE_OPTIONS -msimd128)
endif()
clew_part(games/2048/play clew_games_2048_engine)
clew_embed(clew_games_2048_play games/2048/play/puzzles.hpp clew::twenty48::puzzleFiles "${PROJECT_SOURCE_DIR}/assets/2048/puzzles.txt")
clew_part(games/2048/screen clew_games_2048_play clew_games_common)

clew_part(games/dive/rules clew_record clew::rope)
clew_part(games/dive/caves clew_games_dive_rules)
file(GLOB caves CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/caves/*.tmj")
clew_embed(clew_games_dive_caves games/dive/caves/campaign.hpp clew::dive::caveMaps ${caves}
           "${PROJECT_SOURCE_DIR}/docs/starter-cave.tmj")
clew_embed(clew_games_dive_caves games/dive/caves/campaign.hpp clew::dive::firstCave "${PROJECT_SOURCE_DIR}/assets/caves/first.txt")
clew_part(games/dive/engine clew_games_dive_caves clew_play)
clew_part(games/dive/play clew_games_dive_caves clew_play)
clew_part(games/dive/screen clew_games_dive_play clew_games_dive_engine clew_games_common)

clew_part(games/rope_lab/rules clew_core clew::rope)
clew_part(games/rope_lab/screen clew_games_rope_lab_rules clew_games_common)

clew_part(games/catalog clew_games_cycles_play clew_games_2048_play clew_games_dive_play clew_games_dive_engine)
clew_part(games/list clew_games_catalog clew_games_cycles_screen clew_games_2048_screen clew_games_dive_screen
          clew_games_rope_lab_screen)
clew_part(app clew_games_list)

if(EMSCRIPTEN)
  add_subdirectory(platform/web)
  return()
endif()

clew_part(shell clew_record CLI11::CLI11 Threads::Threads ZLIB::ZLIB)
clew_part(games/cycles/commands clew_net clew_shell)
clew_part(games/2048/native clew_games_2048_engine clew_shell)
target_compile_options(clew_games_2048_native PRIVATE -ffp-contract=off)
clew_embed_large(clew_games_2048_native games/2048/native/built_in.hpp clew::twenty48::builtInData
                 "${PROJECT_SOURCE_DIR}/assets/2048/network.gz")
clew_part(games/2048/commands clew_games_2048_native clew_shell)
clew_part(games/dive/commands clew_games_dive_caves clew_shell)
clew_part(games/rope_lab/commands clew_games_rope_lab_rules clew_shell)

# Every user of Beast must have the same settings. Under C++20, Boost 1.74 lacks an include and does not know Clang's coroutines.
add_library(clew_beast INTERFACE)
target_compile_definitions(clew_beast INTERFACE BOOST_BEAST_USE_STD_STRING_VIEW BOOST_ASIO_HAS_CO_AWAIT BOOST_ASIO_HAS_STD_COROUTINE)
target_compile_options(clew_beast INTERFACE "SHELL:-include utility")
target_link_libraries(clew_beast INTERFACE Threads::Threads)
clew_part(transport/server clew_net clew_shell clew_beast)
clew_part(transport/client clew_net clew_beast OpenSSL::SSL)
# The client mostly waits, and its templates compile much faster so.
target_compile_options(clew_transport_client PRIVATE -O1)
# GCC warns about coroutines in an unnamed namespace of an included file.
set_target_properties(clew_transport_client PROPERTIES UNITY_BUILD OFF)

clew_part(platform/desktop clew_app clew_shell PkgConfig::SDL PkgConfig::QR)
clew_fonts(fonts "${CMAKE_CURRENT_BINARY_DIR}" .otf "${CLEW_BASIC_LETTERS},${CLEW_MORE_LETTERS}")
clew_embed(clew_platform_desktop platform/desktop/draw/typesetter.hpp clew::desktop::fonts ${fonts})
clew_catalogues(catalogues "${CMAKE_CURRENT_BINARY_DIR}")
clew_embed(clew_platform_desktop platform/desktop/desktop_system.hpp clew::desktop::catalogues ${catalogues})

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(clew ${cli_sources})
target_compile_definitions(clew PRIVATE CLEW_VERSION="${PROJECT_VERSION}")
target_link_libraries(clew PRIVATE clew_warnings clew_platform_desktop
  clew_transport_client
  clew_transport_server
  clew_games_cycles_commands
  clew_games_2048_commands
  clew_games_dive_commands
  clew_games_rope_lab_commands
)
set_target_properties(clew PROPERTIES UNITY_BUILD ${CLEW_UNITY} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
include("${PROJECT_SOURCE_DIR}/cmake/Install.cmake")
