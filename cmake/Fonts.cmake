find_program(CLEW_SUBSET pyftsubset PATHS /usr/bin REQUIRED)

# The letters of English with its punctuation and arrows, and the other letters that Clew can show.
set(CLEW_BASIC_LETTERS 20-7e,a0,b7,bc,d7,2013-2014,2018-201e,2026,2190-2193,2212)
set(CLEW_MORE_LETTERS a1-b6,b8-bb,bd-d6,d8-ff,400-45f,490-491)

# Cuts Inter down to these letters, as FOLDER/regularENDING and FOLDER/boldENDING.
function(clew_fonts result folder ending letters)
  set(names regular bold)
  set(weights Medium Bold)
  foreach(name weight IN ZIP_LISTS names weights)
    find_file(CLEW_FONT_${weight} Inter-${weight}.otf PATHS /usr/share/fonts /Library/Fonts "$ENV{HOME}/Library/Fonts"
              PATH_SUFFIXES opentype/inter inter rsms-inter-fonts NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(output "${folder}/${name}${ending}")
    add_custom_command(OUTPUT "${output}"
      COMMAND "${CLEW_SUBSET}" "${CLEW_FONT_${weight}}" "--output-file=${output}" --layout-features=kern
              --unicodes=${letters} --name-IDs=* ${ARGN}
      DEPENDS "${CLEW_FONT_${weight}}" VERBATIM)
    list(APPEND outputs "${output}")
  endforeach()
  set(${result} "${outputs}" PARENT_SCOPE)
endfunction()
