find_package(GTest REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

function(bearing_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES;PROPERTIES")
  add_executable(${name} ${test_SOURCES})
  bearing_target(${name})
  # Optimising the tests themselves takes far longer than it saves, except in a soak.
  if(NOT MSVC AND NOT BEARING_OPTIMISE_TESTS)
    target_compile_options(${name} PRIVATE -O0)
  endif()
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name} PRIVATE BEARING_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE ${test_LIBRARIES})
endfunction()

function(bearing_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES;PROPERTIES")
  bearing_test_program(${name} SOURCES ${test_SOURCES}
    LIBRARIES GTest::gtest_main GTest::gmock ${test_LIBRARIES})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600 ${test_PROPERTIES})
endfunction()

bearing_test(core_tests LIBRARIES bearing SOURCES
  core/action_test.cpp core/body_test.cpp core/footing_test.cpp core/sticks_test.cpp core/targets_test.cpp
  core/aim_test.cpp core/alone_test.cpp core/blend_test.cpp core/clearance_test.cpp
  core/directing_test.cpp core/floor_test.cpp
  core/following_test.cpp
  core/camera_test.cpp core/cuts_test.cpp core/lock_test.cpp core/maths_test.cpp core/move_test.cpp
  core/orbit_test.cpp core/pick_test.cpp core/step_test.cpp core/strafe_test.cpp
  core/save_test.cpp core/together_test.cpp)
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)

bearing_test(animation_tests LIBRARIES bearing SOURCES core/animation_test.cpp)

# By itself, because it replaces operator new.
bearing_test(allocation_tests LIBRARIES bearing SOURCES core/allocation_test.cpp)
bearing_test(property_tests LIBRARIES bearing rapidcheck SOURCES
  properties/camera_test.cpp properties/path_test.cpp
  properties/properties_test.cpp properties/symmetry_test.cpp
  PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=200")
bearing_test(c_tests LIBRARIES Bearing::Config SOURCES c/interface_test.cpp)
target_include_directories(c_tests PRIVATE ${PROJECT_SOURCE_DIR}/bindings/c)
bearing_test(sim_tests LIBRARIES bearing_sim Bearing::Config Bearing::Bullet PkgConfig::bullet
  PkgConfig::draco meshoptimizer::meshoptimizer
  SOURCES cli/cli_test.cpp sim/bot_test.cpp sim/bullet_test.cpp sim/cuts_test.cpp
  sim/files_test.cpp sim/game_test.cpp sim/level_test.cpp sim/mover_test.cpp sim/rates_test.cpp sim/world_test.cpp)
target_compile_definitions(sim_tests PRIVATE BEARING_PROGRAM="$<TARGET_FILE:bearing_cli>")
add_dependencies(sim_tests bearing_cli)

# They share one display and its pointer.
bearing_test(window_tests LIBRARIES bearing_playground Bearing::Config
  SOURCES playground/window_test.cpp PROPERTIES RESOURCE_LOCK display)
bearing_test(play_tests LIBRARIES bearing_playground SOURCES playground/play_test.cpp)
add_test(NAME Fight.ItsRecordingPassesTheCameraCheck
  COMMAND bearing_cli check ${PROJECT_SOURCE_DIR}/scenarios/fight.toml)
bearing_test(settings_file_tests LIBRARIES bearing_commands Bearing::Config
  SOURCES cli/launch_test.cpp config/reading_test.cpp config/writing_test.cpp
  playground/settings_file_test.cpp)

set_target_properties(bearing_describe PROPERTIES EXCLUDE_FROM_ALL OFF)
add_test(NAME C.KeepsItsLayoutAndNames
  COMMAND ${BEARING_SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/c/pinned.py $<TARGET_FILE:bearing>)
add_test(NAME C.GrowsByALineInItsHeader
  COMMAND ${BEARING_SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/c/grown.py ${CMAKE_CXX_COMPILER})
add_test(NAME C.GeneratedFilesAreUpToDate
  COMMAND ${BEARING_SYSTEM_PYTHON} ${PROJECT_SOURCE_DIR}/bindings/generate/generate.py
    $<TARGET_FILE:bearing_describe> check)

add_subdirectory(check)
add_subdirectory(course)
add_subdirectory(openrac)
add_subdirectory(determinism)
add_subdirectory(fuzz)
add_subdirectory(released)
