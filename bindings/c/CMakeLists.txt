# Part of the one library, so that a C game links the same thing as a C++ one.
add_library(bearing_c OBJECT alone.cpp animation.cpp helpers.cpp methods.cpp scene.cpp together.cpp)
bearing_target(bearing_c)
bearing_core_flags(bearing_c)
bearing_one_unit(bearing_c)
target_include_directories(bearing_c PRIVATE include ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_sources(bearing PRIVATE $<TARGET_OBJECTS:bearing_c>)
target_include_directories(bearing PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
