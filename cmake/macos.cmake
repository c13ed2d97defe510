# Zig's Clang, which needs no SDK. CMAKE_SYSTEM_PROCESSOR is x86_64 or aarch64.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_CXX_COMPILER zig c++ -target ${CMAKE_SYSTEM_PROCESSOR}-macos.11.0)
set(CMAKE_AR llvm-ar CACHE FILEPATH "")
set(CMAKE_RANLIB llvm-ranlib CACHE FILEPATH "")
set(CMAKE_INSTALL_NAME_TOOL llvm-install-name-tool CACHE FILEPATH "")
# A trial link would have Zig compile its C++ runtime once more.
set(CMAKE_CXX_COMPILER_ID_FLAGS_ALWAYS -c)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_SYSTEM_PROCESSOR)
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-s -rtlib=none -Wl,-dead_strip")
# Or the library would name the folder that it was built in.
set(CMAKE_BUILD_WITH_INSTALL_NAME_DIR ON)
set(CMAKE_INSTALL_NAME_DIR @rpath)
