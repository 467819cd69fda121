add_library(clew_warnings INTERFACE)
target_compile_options(clew_warnings INTERFACE -Wall -Wextra -Wconversion)

set(CLEW_UNOPTIMISED "" CACHE STRING "A pattern for the parts that take a sanitizer longer to optimise than to run")

# A library of the sources in one folder under src/, and in the folders inside it: games/2048/rules becomes clew_games_2048_rules.
function(clew_part folder)
  string(REPLACE "/" "_" name "clew_${folder}")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${name} PUBLIC clew_headers ${ARGN} PRIVATE clew_warnings)
  set_target_properties(${name} PROPERTIES UNITY_BUILD ${CLEW_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  if(CLEW_UNOPTIMISED AND folder MATCHES "${CLEW_UNOPTIMISED}")
    target_compile_options(${name} PRIVATE -O0)
  endif()
endfunction()

# Builds files into a target, as the function `std::span<const core::Asset> NAME()` that HEADER declares.
function(clew_embed target header name)
  string(MAKE_C_IDENTIFIER "${name}" stem)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${stem}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
  add_custom_command(OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DHEADER=${header}" "-DNAME=${name}" "-DFILES=${ARGN}" "-DOUTPUT=${source}"
            -P "${script}"
    DEPENDS ${ARGN} "${script}" VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
