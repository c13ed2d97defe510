# A side module for an engine to load in a browser. BEARING_THREADS must match the engine's build.
set(CMAKE_SYSTEM_NAME Emscripten)
set(CMAKE_CXX_COMPILER em++)
set(CMAKE_CXX_FLAGS_INIT "-sSIDE_MODULE=2 -sSUPPORT_LONGJMP=0 -fwasm-exceptions")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES BEARING_THREADS)
set(CMAKE_SHARED_LINKER_FLAGS_INIT "--experimental-pic --no-entry --import-memory --strip-all \
--unresolved-symbols=import-dynamic --export=__wasm_call_ctors --export-if-defined=__wasm_apply_data_relocs")

# The engine's C++ runtime may be of another version, and Godot's catches no exceptions. So the module
# has its own, and takes only C functions from the engine.
set(runtime libc++-legacyexcept.a libc++abi-legacyexcept.a libunwind-legacyexcept.a)
if(BEARING_THREADS)
  string(APPEND CMAKE_CXX_FLAGS_INIT " -pthread")
  string(APPEND CMAKE_SHARED_LINKER_FLAGS_INIT " --shared-memory --export=_emscripten_tls_init")
  list(TRANSFORM runtime REPLACE -legacy -mt-legacy)
  list(APPEND runtime crtbegin.o)
endif()
foreach(setting CACHE LLVM_ROOT)
  execute_process(COMMAND em-config ${setting} OUTPUT_VARIABLE EM_${setting} OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
endforeach()
set(CMAKE_CXX_STANDARD_LIBRARIES "")
foreach(file IN LISTS runtime)
  set(path ${EM_CACHE}/sysroot/lib/wasm32-emscripten/pic/${file})
  if(NOT EXISTS ${path})
    get_filename_component(name ${file} NAME_WLE)
    execute_process(COMMAND embuilder --pic build ${name} COMMAND_ERROR_IS_FATAL ANY)
  endif()
  string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " \"${path}\"")
endforeach()

# em++ would link with -shared, and then the engine's weak symbols, which are most of its C++ runtime,
# would take the place of the module's. -pie makes the same kind of file and keeps them.
set(CMAKE_CXX_CREATE_SHARED_LIBRARY
  "\"${EM_LLVM_ROOT}/wasm-ld\" -pie <LINK_FLAGS> -o <TARGET> <OBJECTS> <LINK_LIBRARIES>")
