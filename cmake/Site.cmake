# Lays out the static site in SITE. Each release's files lie in a folder named by their hash, so that no cache can mix
# two releases. Only the ENTRANCE files and the ICONS keep their names. ESBUILD joins the scripts under PAGE and the MODULES, in the folder SCRATCH.
file(SHA256 "${DATA}" data_hash)
string(SUBSTRING "${data_hash}" 0 10 data_hash)
# A host may unzip a file named .gz on the way, so this one hides what it is.
set(data "2048-${data_hash}.bin")
file(SIZE "${DATA}" data_size)
# A gzip file ends with its unzipped size, lowest byte first.
math(EXPR trailer "${data_size} - 4")
file(READ "${DATA}" unzipped_size OFFSET ${trailer} HEX)
string(REGEX REPLACE "(..)(..)(..)(..)" "0x\\4\\3\\2\\1" unzipped_size "${unzipped_size}")

file(GLOB_RECURSE SCRIPTS "${PAGE}/*.js" "${PAGE}/*.css")
set(hashes "${data_hash}")
foreach(file IN LISTS VERSIONED SCRIPTS MODULES ENTRANCE ICONS CMAKE_CURRENT_LIST_FILE)
  file(SHA256 "${file}" hash)
  string(APPEND hashes "${hash}")
endforeach()
string(SHA256 VERSION "${hashes}")
string(SUBSTRING "${VERSION}" 0 10 VERSION)
if(EXISTS "${SITE}/${VERSION}/main.js" AND EXISTS "${SITE}/sw.js")
  return()
endif()

file(GLOB old "${SITE}/*")
file(REMOVE_RECURSE ${old} "${SCRATCH}")
file(COPY ${VERSIONED} DESTINATION "${SITE}/${VERSION}")
file(COPY ${ICONS} DESTINATION "${SITE}")

# As separate modules they would cost a phone several round trips before the first move.
function(bundle)
  execute_process(COMMAND "${ESBUILD}" ${ARGN} --bundle --minify --format=esm --target=es2022 --log-level=warning
                          "--outdir=${SITE}/${VERSION}"
                  WORKING_DIRECTORY "${SCRATCH}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()
file(COPY "${PAGE}/" ${MODULES} DESTINATION "${SCRATCH}")
file(WRITE "${SCRATCH}/data.js" "export default { 2048: { path: \"../${data}\", size: ${data_size}, unzippedSize: ${unzipped_size} } };\n")
bundle(main.js worker.js "--external:*/jobs.js" "--external:*/qr.js")
bundle(jobs.js qr.js)

file(GLOB_RECURSE FILES RELATIVE "${SITE}" "${SITE}/*")
file(COPY_FILE "${DATA}" "${SITE}/${data}")
foreach(file IN LISTS ENTRANCE)
  get_filename_component(name "${file}" NAME)
  configure_file("${file}" "${SITE}/${name}" @ONLY)
endforeach()

execute_process(COMMAND "${ESBUILD}" style.css --minify WORKING_DIRECTORY "${SCRATCH}" OUTPUT_VARIABLE style
                COMMAND_ERROR_IS_FATAL ANY)
string(CONFIGURE "${style}" style @ONLY)
file(READ "${SITE}/index.html" page)
string(REPLACE "<style></style>" "<style>${style}</style>" page "${page}")
file(WRITE "${SITE}/index.html" "${page}")
