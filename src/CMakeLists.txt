add_library(bearing
  controller.cpp edges.cpp path_ahead.cpp slices.cpp
  alone/body.cpp alone/camera.cpp alone/targeting.cpp alone/view.cpp
  animation/animator.cpp animation/lacks.cpp animation/measure.cpp animation/mix.cpp
  animation/on_foot.cpp animation/posture.cpp animation/roles.cpp animation/skeleton.cpp
  animation/voices.cpp animation/wish.cpp
  body/circling.cpp body/dodge.cpp body/footing.cpp body/frame.cpp body/free.cpp body/gait.cpp
  body/intent.cpp body/joints.cpp body/orbit.cpp body/rebound.cpp
  body/modes.cpp body/report.cpp body/rise.cpp body/travel.cpp
  camera/arrival.cpp
  camera/between_steps.cpp camera/blend.cpp camera/boom.cpp camera/clearance.cpp camera/guard.cpp camera/plan.cpp camera/director.cpp
  camera/fixed_rig.cpp camera/follow_rig.cpp camera/framing.cpp camera/lens.cpp camera/pose.cpp
  camera/shake.cpp camera/track.cpp
  camera/conversation.cpp camera/group.cpp camera/zones.cpp
  mover/across.cpp mover/capsule.cpp mover/mover.cpp mover/vertical.cpp
  math/axes.cpp math/eye.cpp math/maths.cpp
  state/adjust.cpp state/names.cpp state/presets.cpp state/save.cpp state/settings.cpp
  state/version_1.cpp
  targeting/assists.cpp targeting/lock.cpp targeting/picking.cpp targeting/seeker.cpp
  view/handover.cpp view/sights.cpp view/strafe.cpp view/turning.cpp)
bearing_library(bearing Bearing ${PROJECT_SOURCE_DIR}/include)
bearing_core_flags(bearing)
target_include_directories(bearing PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
if(BUILD_SHARED_LIBS)
  target_compile_definitions(bearing INTERFACE BEARING_SHARED)
endif()
bearing_one_unit(bearing)
if(BEARING_STRICT AND NOT MSVC)
  target_compile_options(bearing PRIVATE -Wconversion)
endif()
