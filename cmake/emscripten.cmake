# A side module for an engine to load in a browser. BEARING_THREADS must match the engine's build.
set(CMAKE_SYSTEM_NAME Emscripten)
set(CMAKE_CXX_COMPILER em++)
set(CMAKE_CXX_FLAGS_INIT "-fPIC -fwasm-exceptions")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES BEARING_THREADS)
set(variant legacyexcept)
if(BEARING_THREADS)
  string(APPEND CMAKE_CXX_FLAGS_INIT " -pthread")
  set(variant mt-legacyexcept)
endif()

# The engine's C++ runtime may be of another version, and Godot's catches no exceptions. So the module
# has its own, and takes only C functions from the engine.
execute_process(COMMAND em-config CACHE OUTPUT_VARIABLE cache OUTPUT_STRIP_TRAILING_WHITESPACE
  COMMAND_ERROR_IS_FATAL ANY)
set(CMAKE_CXX_STANDARD_LIBRARIES "")
foreach(library libc++ libc++abi libunwind)
  set(archive ${cache}/sysroot/lib/wasm32-emscripten/pic/${library}-${variant}.a)
  if(NOT EXISTS ${archive})
    execute_process(COMMAND embuilder --pic build ${library}-${variant} COMMAND_ERROR_IS_FATAL ANY)
  endif()
  string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " \"${archive}\"")
endforeach()
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-sSIDE_MODULE=2 -Wl,-Bsymbolic")
