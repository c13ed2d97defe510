# Also a project of its own, which builds the replay with the library's own flags for any platform.
if(NOT TARGET bearing)
  cmake_minimum_required(VERSION 3.21)
  project(Replay CXX)
  add_subdirectory(../.. bearing)
endif()

add_executable(replay replay.cpp play.cpp)
bearing_target(replay)
target_include_directories(replay PRIVATE ..)
target_link_libraries(replay PRIVATE bearing)

if(TARGET bearing_sim)
  bearing_test_program(record LIBRARIES bearing_sim SOURCES record.cpp play.cpp)
endif()
