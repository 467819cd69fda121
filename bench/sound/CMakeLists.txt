add_executable(sound_render render.cpp)
target_include_directories(sound_render PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(sound_render PRIVATE CLEW_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(sound_render PRIVATE clew_app clew_shell clew_warnings)
