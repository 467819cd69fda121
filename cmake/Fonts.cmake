find_program(CLEW_SUBSET pyftsubset PATHS /usr/bin REQUIRED)

# Cuts Inter down to Latin, Cyrillic, punctuation and arrows, as FOLDER/regular.EXT and FOLDER/bold.EXT.
function(clew_fonts result folder extension)
  set(names regular bold)
  set(weights Medium Bold)
  foreach(name weight IN ZIP_LISTS names weights)
    find_file(CLEW_FONT_${weight} Inter-${weight}.otf PATHS /usr/share/fonts /Library/Fonts "$ENV{HOME}/Library/Fonts"
              PATH_SUFFIXES opentype/inter inter rsms-inter-fonts NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(output "${folder}/${name}.${extension}")
    add_custom_command(OUTPUT "${output}"
      COMMAND "${CLEW_SUBSET}" "${CLEW_FONT_${weight}}" "--output-file=${output}" --layout-features=kern
              --unicodes=20-7e,a0-ff,400-45f,490-491,2013-2014,2018-201e,2026,2190-2193,2212 --name-IDs=* ${ARGN}
      DEPENDS "${CLEW_FONT_${weight}}" VERBATIM)
    list(APPEND outputs "${output}")
  endforeach()
  set(${result} "${outputs}" PARENT_SCOPE)
endfunction()
