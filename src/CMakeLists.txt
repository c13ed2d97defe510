add_library(bearing
  arm.cpp axes.cpp controller.cpp cuts.cpp fixed_camera.cpp follow_camera.cpp free_step.cpp
  gait.cpp lock_on.cpp maths.cpp move.cpp names.cpp orbit.cpp picking.cpp pose.cpp presets.cpp save.cpp settings.cpp
  step_advance.cpp step_decide.cpp strafe.cpp track.cpp)
bearing_library(bearing Bearing ${PROJECT_SOURCE_DIR}/include)
bearing_core_flags(bearing)
if(BUILD_SHARED_LIBS)
  target_compile_definitions(bearing INTERFACE BEARING_SHARED)
endif()

# What every step calls is built as one unit, for speed, and the rest for size.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set_target_properties(bearing PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
if(NOT MSVC AND PROJECT_IS_TOP_LEVEL)
  target_compile_options(bearing PRIVATE $<$<CONFIG:Release>:-O2>)
  set_source_files_properties(
    axes.cpp fixed_camera.cpp follow_camera.cpp picking.cpp pose.cpp save.cpp settings.cpp track.cpp
    PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)
endif()
if(BEARING_STRICT AND NOT MSVC)
  target_compile_options(bearing PRIVATE -Wconversion)
endif()
