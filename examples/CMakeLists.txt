foreach(example minimal prediction)
  add_executable(example_${example} ${example}.cpp)
  bearing_target(example_${example})
  target_link_libraries(example_${example} PRIVATE Bearing::Bearing)
  add_test(NAME Example.${example} COMMAND example_${example})
endforeach()
# Two seconds round a 5 m circle, at 3.25 m/s after a ramp of 0.08 s, is 73 degrees.
set_tests_properties(Example.minimal PROPERTIES PASS_REGULAR_EXPRESSION "target 1, facing -73, view -73\n$")
