file(READ ${PROJECT_SOURCE_DIR}/bindings/c/include/bearing.h header)
file(READ ${PROJECT_SOURCE_DIR}/bindings/c/include/bearing_animation.h animation)
string(REGEX MATCHALL "brg_[a-z_]+\\(" exports "${header}${animation}")
list(TRANSFORM exports REPLACE "(.*)\\(" "LINKER:--export=\\1")

add_executable(bearing_wasm queries.cpp)
bearing_target(bearing_wasm)
set_target_properties(bearing_wasm PROPERTIES OUTPUT_NAME bearing SUFFIX .wasm)
target_link_libraries(bearing_wasm PRIVATE bearing)
# Above -O0, Clang runs wasm-opt if it happens to be installed.
target_link_options(bearing_wasm PRIVATE -O0 -nostartfiles -nostdlib++
  LINKER:--no-entry,--strip-all,--compress-relocations,--stack-first,--export=__wasm_call_ctors,--export=malloc,--export=free ${exports})
