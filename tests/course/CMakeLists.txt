find_package(nlohmann_json REQUIRED)

add_library(bearing_course STATIC plays.cpp)
bearing_target(bearing_course)
target_include_directories(bearing_course PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bearing_course PRIVATE BEARING_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bearing_course PUBLIC bearing_sim)

bearing_test_program(course SOURCES main.cpp LIBRARIES bearing_course nlohmann_json::nlohmann_json)
add_test(NAME Body.PassesTheCourseInTheSimulation COMMAND course simulate)
