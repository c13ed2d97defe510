add_library(bearing_commands STATIC check.cpp compare.cpp play.cpp reference.cpp run.cpp)
bearing_target(bearing_commands)
target_link_libraries(bearing_commands PUBLIC bearing_check bearing_sim bearing_playground)

add_executable(bearing_cli main.cpp)
bearing_target(bearing_cli)
set_target_properties(bearing_cli PROPERTIES OUTPUT_NAME bearing)
target_compile_definitions(bearing_cli PRIVATE BEARING_VERSION="${PROJECT_VERSION}")
target_link_libraries(bearing_cli PRIVATE bearing_commands CLI11::CLI11)
