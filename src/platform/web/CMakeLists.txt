set(site "${PROJECT_SOURCE_DIR}/build/site" CACHE PATH "Where the static site goes")
set(stage "${CMAKE_CURRENT_BINARY_DIR}/stage")

function(clew_module name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE clew_warnings)
  target_link_options(${name} PRIVATE
    --no-entry "--js-library=${CMAKE_CURRENT_SOURCE_DIR}/bridge.js"
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1048576
    -sMALLOC=emmalloc # for the size of the download
    "-sEXPORTED_FUNCTIONS=['_malloc','_free']" "-sEXPORTED_RUNTIME_METHODS=['ccall','allocateUTF8']")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${stage}"
                                           LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/bridge.js")
endfunction()

# The arcade, and the engines, which the page loads only when a game first asks for one.
clew_module(clew main.cpp files.cpp online.cpp services.cpp storage.cpp widgets.cpp)
clew_module(engines work.cpp)
target_link_libraries(clew PRIVATE clew_app)
target_link_libraries(engines PRIVATE clew_games_catalog)

# split.js reads the object that link-time optimisation makes, and the link's map. Nothing may be merged or renamed
# before that. parts.json names the functions through which alone each part is entered.
set(linker_flags "${CMAKE_CURRENT_BINARY_DIR}/linker-flags.txt") # emcc would drop --Map from its own command line
file(CONFIGURE OUTPUT "${linker_flags}" CONTENT "\"--Map=${stage}/clew.wasm.map\"")
target_link_options(clew PRIVATE -O1 -g2 -sWASM_BIGINT -sALLOW_TABLE_GROWTH -sERROR_ON_WASM_CHANGES_AFTER_LINK 
                    "-Wl,-O0,--no-demangle,--save-temps,@${linker_flags}")
find_program(CLEW_NODE node REQUIRED)
file(GLOB splitter "${PROJECT_SOURCE_DIR}/scripts/wasm/*.js")
set(parts clew cycles 2048 dive rest)
list(TRANSFORM parts REPLACE ".+" "${stage}/parts/\\0.wasm")
add_custom_command(OUTPUT ${parts}
  COMMAND "${CLEW_NODE}" "${PROJECT_SOURCE_DIR}/scripts/wasm/split.js" "${stage}/clew.wasm"
          "${CMAKE_CURRENT_SOURCE_DIR}/parts.json" "${stage}/parts"
  DEPENDS clew parts.json ${splitter} VERBATIM)

# A browser fetches the second pair only when a text needs it.
set(woff --flavor=woff2 --no-hinting --desubroutinize)
clew_fonts(fonts "${stage}" .woff2 ${CLEW_BASIC_LETTERS} ${woff})
clew_fonts(more_fonts "${stage}" -more.woff2 ${CLEW_MORE_LETTERS} ${woff})
list(APPEND fonts ${more_fonts})
clew_catalogues(catalogues "${stage}")

find_program(CLEW_RASTERISE rsvg-convert REQUIRED)
set(logo "${PROJECT_SOURCE_DIR}/assets/art/clew.svg")
foreach(side 192 512)
  # The margin is what a phone may cut away to round an icon.
  math(EXPR margin "${side} * 3 / 16")
  math(EXPR inner "${side} - 2 * ${margin}")
  add_custom_command(OUTPUT "${stage}/icon-${side}.png"
    COMMAND "${CLEW_RASTERISE}" --page-width ${side} --page-height ${side} --left ${margin} --top ${margin}
            --width ${inner} --height ${inner} "--background-color=rgb(20,21,46)" -o "${stage}/icon-${side}.png" "${logo}"
    DEPENDS "${logo}" VERBATIM)
  list(APPEND icons "${stage}/icon-${side}.png")
endforeach()

find_program(CLEW_ESBUILD esbuild REQUIRED)
file(GLOB entrance CONFIGURE_DEPENDS entrance/*)
set(versioned ${fonts} ${catalogues} ${parts} "${stage}/engines.wasm")
add_custom_target(site ALL
  COMMAND "${CMAKE_COMMAND}" "-DSITE=${site}" "-DVERSIONED=${versioned}" "-DENTRANCE=${entrance}" "-DICONS=${icons};${logo}"
          "-DPAGE=${CMAKE_CURRENT_SOURCE_DIR}/page" "-DMODULES=${stage}/clew.js;${stage}/engines.js"
          "-DESBUILD=${CLEW_ESBUILD}" "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scripts"
          "-DDATA=${PROJECT_SOURCE_DIR}/assets/2048/network.gz" -P "${PROJECT_SOURCE_DIR}/cmake/Site.cmake"
  DEPENDS ${parts} engines ${fonts} ${catalogues} ${icons} VERBATIM)
