# clew_headers: the header-only libraries that every part may use.
add_library(clew_headers INTERFACE)
target_compile_definitions(clew_headers INTERFACE FMT_HEADER_ONLY)

# Each is linked into a folder of its own, which keeps the host's libc headers out of WebAssembly builds.
set(private_headers "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${private_headers}")
foreach(header nlohmann/json.hpp fmt/format.h utf8/checked.h xxhash.h boost/version.hpp rapidxml/rapidxml.hpp)
  string(REGEX MATCH "^[^/]+" top "${header}")
  find_path(CLEW_FOLDER_OF_${top} "${header}" PATHS /usr/include /usr/local/include /opt/homebrew/include
            PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${CLEW_FOLDER_OF_${top}}/${top}" "${private_headers}/${top}" SYMBOLIC)
endforeach()
target_include_directories(clew_headers SYSTEM INTERFACE "${private_headers}")

if(EMSCRIPTEN)
  # Nothing in the page asks for a type at run time, and the names would be a twentieth of the download.
  add_compile_options(-fwasm-exceptions -fno-rtti)
  # Debian's emcc inlines nothing unless told, which leaves thousands of tiny functions of the standard library.
  add_compile_options(-finline-functions -DNDEBUG)
  # This saves another twelfth. The linker needs no flag for it, and with one would want system libraries that Debian lacks.
  add_compile_options(-flto)
  add_link_options(-fwasm-exceptions)
else()
  find_package(Threads REQUIRED)
  find_package(CLI11 REQUIRED)
  find_package(ZLIB REQUIRED)
  find_package(OpenSSL REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.20 SDL2_image>=2.6)
  pkg_check_modules(QR REQUIRED IMPORTED_TARGET qrcodegencpp)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()
