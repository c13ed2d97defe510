find_package(Threads REQUIRED)
pkg_check_modules(window REQUIRED IMPORTED_TARGET GLOBAL imgui sdl2 epoxy stb)
find_file(BEARING_IMGUI_SDL NAMES imgui_impl_sdl2.h imgui_impl_sdl.h
  HINTS ${window_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
get_filename_component(imgui_backends ${BEARING_IMGUI_SDL} DIRECTORY)
get_filename_component(imgui_sdl ${BEARING_IMGUI_SDL} NAME)
set_source_files_properties(window.cpp PROPERTIES COMPILE_DEFINITIONS "BEARING_IMGUI_SDL=<${imgui_sdl}>")

add_library(bearing_playground STATIC
  app.cpp brawl.cpp devices.cpp enemies.cpp figure.cpp gl.cpp history.cpp hud.cpp insight.cpp
  markers.cpp overlays.cpp picture.cpp renderer.cpp saving.cpp session.cpp settings_file.cpp style.cpp
  tuning.cpp window.cpp)
bearing_target(bearing_playground)
file(GLOB shaders ${CMAKE_CURRENT_SOURCE_DIR}/shaders/*)
bearing_embed(bearing_playground ${shaders} ${PROJECT_SOURCE_DIR}/scenarios/playground.toml)
target_include_directories(bearing_playground SYSTEM PUBLIC ${imgui_backends})
target_include_directories(bearing_playground PUBLIC ${PROJECT_SOURCE_DIR}/examples)
target_compile_definitions(bearing_playground PUBLIC SDL_MAIN_HANDLED GLM_ENABLE_EXPERIMENTAL)
target_link_libraries(bearing_playground PUBLIC bearing_check PkgConfig::window Threads::Threads)
