if(BUILD_SHARED_LIBS)
  message(FATAL_ERROR "The OpenRAC mod holds the core within it; build it without BUILD_SHARED_LIBS")
endif()
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" platform)
string(REPLACE amd64 x86_64 platform ${platform})

# The build lays this folder out as the mod's zip.
set(package ${PROJECT_BINARY_DIR}/bearing-strafe)
configure_file(openrac-mod.json.in ${package}/openrac-mod.json @ONLY)
configure_file(${PROJECT_SOURCE_DIR}/docs/openrac.md ${package}/README.md COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${package}/LICENSE COPYONLY)

add_library(bearing_strafe MODULE entry.cpp game.cpp memory.cpp mod.cpp reverse.cpp)
bearing_target(bearing_strafe)
bearing_one_unit(bearing_strafe)
set_target_properties(bearing_strafe PROPERTIES
  PREFIX "" OUTPUT_NAME bearing-strafe
  LIBRARY_OUTPUT_DIRECTORY ${package}/lib/${platform}
  CXX_VISIBILITY_PRESET hidden)
target_compile_definitions(bearing_strafe PRIVATE BEARING_VERSION="${PROJECT_VERSION}")
target_compile_options(bearing_strafe PRIVATE -fno-exceptions -fno-rtti)
target_link_libraries(bearing_strafe PRIVATE bearing)
target_link_options(bearing_strafe PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections
  $<IF:$<BOOL:${WIN32}>,-static,LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map>)
