add_library(bearing
  arm.cpp axes.cpp controller.cpp cuts.cpp fixed_camera.cpp follow_camera.cpp gait.cpp lock_on.cpp
  move.cpp names.cpp orbit.cpp picking.cpp pose.cpp presets.cpp save.cpp settings.cpp
  step_advance.cpp step_decide.cpp strafe.cpp track.cpp)
bearing_library(bearing Bearing ${PROJECT_SOURCE_DIR}/include)
if(BUILD_SHARED_LIBS)
  target_compile_definitions(bearing PUBLIC BEARING_SHARED PRIVATE BEARING_BUILDING)
endif()

# These come after the game's own flags, and keep the bits the same on every platform.
if(MSVC)
  target_compile_options(bearing PRIVATE /fp:precise /GR-)
else()
  target_compile_options(bearing PRIVATE
    -fno-fast-math -ffp-contract=off -fno-math-errno -fno-exceptions -fno-rtti)
  if(BEARING_STRICT)
    target_compile_options(bearing PRIVATE -Wconversion)
  endif()
endif()
