find_package(benchmark REQUIRED)

add_executable(bearing_bench core_bench.cpp frame_bench.cpp textbook.cpp world_bench.cpp)
bearing_target(bearing_bench)
target_include_directories(bearing_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bearing_bench PRIVATE bearing_playground benchmark::benchmark_main)
# As the core has it, so that the baseline's square roots are single instructions too.
set_source_files_properties(textbook.cpp PROPERTIES COMPILE_OPTIONS -fno-math-errno)

add_executable(bearing_rates rates.cpp)
bearing_target(bearing_rates)
target_include_directories(bearing_rates PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bearing_rates PRIVATE bearing_sim)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
add_executable(bearing_body body.cpp)
bearing_target(bearing_body)
target_link_libraries(bearing_body PRIVATE Bearing::Bullet PkgConfig::bullet fmt::fmt nlohmann_json::nlohmann_json)

add_executable(bearing_talks talks.cpp)
bearing_target(bearing_talks)
target_link_libraries(bearing_talks PRIVATE bearing_check)
