# toml++ is compiled in from its headers, so the built library needs nothing of it.
find_path(BEARING_TOML_INCLUDE_DIR toml++/toml.h REQUIRED)

# Shared with the tools, and not installed.
add_library(bearing_files OBJECT drafts.cpp files.cpp settings_edit.cpp settings_toml.cpp text.cpp
  toml_limits.cpp toml_parse.cpp toml_reader.cpp)
bearing_target(bearing_files)
bearing_one_unit(bearing_files)
bearing_exact_floats(bearing_files)
set_target_properties(bearing_files PROPERTIES POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_include_directories(bearing_files PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(bearing_files SYSTEM PUBLIC ${BEARING_TOML_INCLUDE_DIR})
target_link_libraries(bearing_files PUBLIC bearing)

add_library(bearing_config config.cpp config_c.cpp)
bearing_library(bearing_config Config ${CMAKE_CURRENT_SOURCE_DIR}/include)
target_link_libraries(bearing_config PUBLIC bearing PRIVATE $<BUILD_INTERFACE:bearing_files>)
target_include_directories(bearing_config PRIVATE ${PROJECT_SOURCE_DIR}/bindings/c)
target_compile_definitions(bearing_config PRIVATE BEARING_BUILDING_CONFIG)

# It reports errors by value but uses exceptions within, whatever the game's own flags are.
if(NOT MSVC)
  target_compile_options(bearing_files PRIVATE -fexceptions)
  target_compile_options(bearing_config PRIVATE -fexceptions)
endif()
