enable_language(C)
set(release ${CMAKE_CURRENT_SOURCE_DIR}/0.1.0)

# These are a game's files and can never be edited, so they get neither our warnings nor our lint.
add_executable(released_c ${release}/c/game.c)
add_executable(released_cpp ${release}/cpp/game.cpp)
set_target_properties(released_c PROPERTIES C_STANDARD 99 LINKER_LANGUAGE CXX)
foreach(program released_c released_cpp)
  set_target_properties(${program} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(${program} PRIVATE Bearing::Config)
endforeach()

add_test(NAME Released.CProgramStillWorks COMMAND released_c ${release}/files)
add_test(NAME Released.CppProgramStillWorks COMMAND released_cpp ${release}/files)
add_test(NAME Released.ScenarioAndRecordingStillPlay
  COMMAND bearing_cli run ${release}/files/scenario.toml ${release}/files/recording.toml)
add_test(NAME Released.FilesAreUnedited COMMAND sha256sum --check --strict --quiet SHA256SUMS
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
