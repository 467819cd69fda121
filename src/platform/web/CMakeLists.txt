set(site "${PROJECT_SOURCE_DIR}/build/site" CACHE PATH "Where the static site goes")

add_executable(clew main.cpp services.cpp work.cpp)
target_link_libraries(clew PRIVATE clew_app clew_warnings)
target_link_options(clew PRIVATE
  --no-entry "--js-library=${CMAKE_CURRENT_SOURCE_DIR}/bridge.js"
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1048576
  -sMALLOC=emmalloc -sBINARYEN_EXTRA_PASSES=--converge # for the size of the download
  "-sEXPORTED_FUNCTIONS=['_malloc','_free']" "-sEXPORTED_RUNTIME_METHODS=['ccall','allocateUTF8']")
set_target_properties(clew PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${site}"
                                      LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/bridge.js")

file(GLOB page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js)
foreach(source IN LISTS page ITEMS "${PROJECT_SOURCE_DIR}/assets/art/clew.svg")
  get_filename_component(name "${source}" NAME)
  add_custom_command(OUTPUT "${site}/${name}" COMMAND "${CMAKE_COMMAND}" -E copy "${source}" "${site}/${name}"
                     DEPENDS "${source}" VERBATIM)
  list(APPEND copies "${site}/${name}")
endforeach()
clew_fonts(fonts "${site}" woff2 --flavor=woff2 --no-hinting --desubroutinize)
add_custom_target(site ALL DEPENDS ${copies} ${fonts})
