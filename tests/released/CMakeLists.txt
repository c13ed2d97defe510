enable_language(C)

foreach(release 0.1.0 0.1.0-7490bbc)
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${release})
  # These are a game's files and can never be edited, so they get neither our warnings nor our lint.
  foreach(language c cpp)
    set(program released_${language}_${release})
    add_executable(${program} ${folder}/${language}/game.${language})
    set_target_properties(${program} PROPERTIES
      C_STANDARD 99 LINKER_LANGUAGE CXX EXPORT_COMPILE_COMMANDS OFF)
    target_compile_options(${program} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    target_link_libraries(${program} PRIVATE Bearing::Config)
    add_test(NAME Released.ProgramStillWorks/${release}/${language} COMMAND ${program} ${folder}/files)
  endforeach()
  add_test(NAME Released.ScenarioAndRecordingStillPlay/${release}
    COMMAND bearing_cli run ${folder}/files/scenario.toml ${folder}/files/recording.toml)
endforeach()

add_test(NAME Released.FilesAreUnedited COMMAND sha256sum --check --strict --quiet SHA256SUMS
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
