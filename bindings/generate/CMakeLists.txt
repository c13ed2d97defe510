add_executable(bearing_describe EXCLUDE_FROM_ALL describe.cpp)
bearing_target(bearing_describe)
target_link_libraries(bearing_describe PRIVATE bearing)

# The system's own Python is the one that has the system's pycparser.
find_program(BEARING_SYSTEM_PYTHON python3 HINTS /usr/bin)
if(BEARING_SYSTEM_PYTHON)
  add_custom_target(bearing_generate COMMAND ${BEARING_SYSTEM_PYTHON}
    ${CMAKE_CURRENT_SOURCE_DIR}/generate.py $<TARGET_FILE:bearing_describe> c)
endif()
