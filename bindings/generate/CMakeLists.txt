# It does not link the library, which cannot be built until the files that it leads to are remade.
add_executable(bearing_describe EXCLUDE_FROM_ALL describe.cpp
  ${PROJECT_SOURCE_DIR}/src/state/presets.cpp ${PROJECT_SOURCE_DIR}/src/state/settings.cpp)
bearing_target(bearing_describe)
target_compile_features(bearing_describe PRIVATE cxx_std_20)
target_include_directories(bearing_describe PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)

# The system's own Python is the one that has the system's pycparser.
find_program(BEARING_SYSTEM_PYTHON python3 HINTS /usr/bin)
if(BEARING_SYSTEM_PYTHON)
  add_custom_target(bearing_generate COMMAND ${BEARING_SYSTEM_PYTHON}
    ${CMAKE_CURRENT_SOURCE_DIR}/generate.py $<TARGET_FILE:bearing_describe> c)
endif()
