add_library(bearing
  arm.cpp axes.cpp controller.cpp cuts.cpp fixed_camera.cpp follow_camera.cpp gait.cpp lock_on.cpp
  maths.cpp move.cpp names.cpp orbit.cpp picking.cpp pose.cpp presets.cpp save.cpp settings.cpp
  step_advance.cpp step_decide.cpp strafe.cpp track.cpp)
bearing_library(bearing Bearing ${PROJECT_SOURCE_DIR}/include)
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set_target_properties(bearing PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
if(BUILD_SHARED_LIBS)
  target_compile_definitions(bearing PUBLIC BEARING_SHARED PRIVATE BEARING_BUILDING)
endif()

# These come after the game's own flags, and keep the bits the same on every platform.
if(MSVC)
  target_compile_options(bearing PRIVATE /fp:precise /GR-)
else()
  target_compile_options(bearing PRIVATE
    -fno-fast-math -ffp-contract=off -fno-math-errno -fno-exceptions -fno-rtti
    -ffunction-sections -fdata-sections)
  # What a step calls is built as one unit, for speed, and the rest for size.
  set_source_files_properties(
    axes.cpp fixed_camera.cpp follow_camera.cpp picking.cpp pose.cpp save.cpp settings.cpp track.cpp
    PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-Os>)
  target_compile_options(bearing PRIVATE $<$<CONFIG:Release>:-O2>)
  if(BEARING_STRICT)
    target_compile_options(bearing PRIVATE -Wconversion)
  endif()
endif()
