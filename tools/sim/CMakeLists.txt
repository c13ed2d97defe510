add_library(bearing_sim STATIC
  boxes.cpp compare.cpp crates.cpp expectations.cpp fields.cpp inputs.cpp keys.cpp level.cpp physics.cpp
  gltf/accessor.cpp gltf/compression.cpp gltf/document.cpp gltf/scene.cpp gltf/shape.cpp
  playback.cpp plot.cpp
  read_expectations.cpp read_samples.cpp read_scenario.cpp read_script.cpp recorder.cpp
  simulation.cpp stage.cpp targets.cpp trace.cpp write_scenario.cpp)
bearing_target(bearing_sim)
target_include_directories(bearing_sim PUBLIC ${PROJECT_SOURCE_DIR}/tools ${PROJECT_SOURCE_DIR}/config)
target_link_libraries(bearing_sim
  PUBLIC bearing bearing_files fmt::fmt glm::glm
  PRIVATE Bearing::Bullet PkgConfig::bullet PkgConfig::draco PkgConfig::glib
    meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)
