# Writes OUTPUT, a source file that holds FILES. See clew_embed.
set(entries "")
foreach(file IN LISTS FILES)
  get_filename_component(name "${file}" NAME_WE)
  file(SIZE "${file}" size)
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "      {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"${HEADER}\"

std::span<const clew::core::Asset> ${NAME}() {
  static constexpr clew::core::Asset kAssets[] = {
${entries}  };
  return kAssets;
}
")
