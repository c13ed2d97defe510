add_library(bearing_check STATIC
  bot.cpp excerpt.cpp fault_map.cpp gaze.cpp ghost.cpp judge.cpp limits.cpp moment.cpp report.cpp
  report_json.cpp sight.cpp trial.cpp unasked.cpp walkways.cpp)
bearing_target(bearing_check)
target_link_libraries(bearing_check PUBLIC bearing_sim PRIVATE nlohmann_json::nlohmann_json)
