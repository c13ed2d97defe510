# Language level and warnings for every target of ours.
function(bearing_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8)
  elseif(BEARING_STRICT)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Werror)
  endif()
endfunction()

# Compiles a target as one unit, which is several times sooner, unless the game has its own choice.
function(bearing_one_unit target)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
endfunction()

# These come after a game's own flags, and keep the bits the same on every platform.
function(bearing_exact_floats target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /fp:precise)
  else()
    target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off)
  endif()
endfunction()

function(bearing_core_flags target)
  bearing_exact_floats(${target})
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(BUILD_SHARED_LIBS OR BEARING_DOTNET OR BEARING_GODOT)
    target_compile_definitions(${target} PRIVATE BEARING_SHARED BEARING_BUILDING)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /GR-)
  else()
    target_compile_options(${target} PRIVATE -fno-math-errno
      -fno-exceptions -fno-rtti -ffunction-sections -fdata-sections)
  endif()
endfunction()

# A library that users link to, as Bearing::<name>.
function(bearing_library target name include_dir)
  bearing_target(${target})
  add_library(Bearing::${name} ALIAS ${target})
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${include_dir}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name}
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# One library for an engine to load, with the core, its C interface and settings files, which needs
# no C++ runtime installed. exports.map, beside the caller, lists its symbols.
function(bearing_engine_library target)
  set(top ${PROJECT_SOURCE_DIR})
  add_library(${target} SHARED ${ARGN} ${top}/config/config.cpp ${top}/config/config_c.cpp
    $<TARGET_OBJECTS:bearing_c>)
  bearing_target(${target})
  bearing_exact_floats(${target})
  target_include_directories(${target} PRIVATE ${top}/config/include ${top}/bindings/c)
  target_compile_definitions(${target} PRIVATE BEARING_SHARED BEARING_BUILDING BEARING_BUILDING_CONFIG)
  target_link_libraries(${target} PRIVATE bearing bearing_files)
  if(WIN32)
    set_target_properties(${target} PROPERTIES PREFIX "")
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_link_options(${target} PRIVATE -s -static-libstdc++ -static-libgcc LINKER:--gc-sections
      $<IF:$<BOOL:${WIN32}>,-static,LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map>)
  endif()
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_sources(${target} PRIVATE ${top}/bindings/csharp/arc4random.cpp)
    target_link_options(${target} PRIVATE LINKER:--wrap=arc4random)
  endif()
endfunction()

# Compiles files into a target, each as a std::string_view in namespace bearing::embedded.
function(bearing_embed target)
  set(code "#include <string_view>\nnamespace bearing::embedded {\n")
  foreach(file IN LISTS ARGN)
    get_filename_component(name ${file} NAME)
    string(MAKE_C_IDENTIFIER ${name} name)
    file(READ ${file} text)
    string(APPEND code "extern const std::string_view ${name} = R\"embed(${text})embed\";\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}_embedded.cpp)
  file(WRITE ${source}.new "${code}}\n")
  file(COPY_FILE ${source}.new ${source} ONLY_IF_DIFFERENT)
  target_sources(${target} PRIVATE ${source})
endfunction()
