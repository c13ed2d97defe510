# scripts/package-godot writes generated/ first.
bearing_engine_library(bearing_godot animator.cpp capsules.cpp character.cpp classes.cpp contacts.cpp
                       engine.cpp entry.cpp mover.cpp outlook.cpp roster.cpp space.cpp stage.cpp)
target_include_directories(bearing_godot SYSTEM PRIVATE generated)
set_target_properties(bearing_godot PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(CMAKE_SYSTEM_NAME STREQUAL Emscripten)
  target_sources(bearing_godot PRIVATE exception_tag.cpp)
  target_link_options(bearing_godot PRIVATE --export=bearing_godot_start)
  set_target_properties(bearing_godot PROPERTIES SUFFIX .wasm)
endif()
