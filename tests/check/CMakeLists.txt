find_package(nlohmann_json REQUIRED)

bearing_test(check_tests LIBRARIES bearing_check nlohmann_json::nlohmann_json
  SOURCES bot_test.cpp command_test.cpp judge_test.cpp)
target_compile_definitions(check_tests PRIVATE BEARING_PROGRAM="$<TARGET_FILE:bearing_cli>")
add_dependencies(check_tests bearing_cli)

bearing_test(camera_fault_tests LIBRARIES bearing_check
  SOURCES calm_test.cpp camera_faults_test.cpp courses_test.cpp)
