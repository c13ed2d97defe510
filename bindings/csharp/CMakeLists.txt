# One library with the core, its C interface and settings files, which needs no C++ runtime installed.
add_library(bearing_native SHARED ../../config/config.cpp ../../config/config_c.cpp $<TARGET_OBJECTS:bearing_c>)
bearing_target(bearing_native)
target_include_directories(bearing_native PRIVATE ../../config/include ../c)
target_compile_definitions(bearing_native PRIVATE BEARING_SHARED BEARING_BUILDING BEARING_BUILDING_CONFIG)
target_link_libraries(bearing_native PRIVATE bearing bearing_files)
if(WIN32)
  set_target_properties(bearing_native PROPERTIES PREFIX "")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(bearing_native PRIVATE -fno-strict-aliasing)
  target_link_options(bearing_native PRIVATE -s -static-libstdc++ -static-libgcc LINKER:--gc-sections
    $<IF:$<BOOL:${WIN32}>,-static,LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map>)
endif()
