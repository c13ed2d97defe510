find_package(PkgConfig REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
# In single precision, Bullet's rays and sweeps are out by as much as a centimetre.
pkg_search_module(bullet REQUIRED IMPORTED_TARGET GLOBAL bullet-float64 bullet)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)
find_package(glm REQUIRED)

add_subdirectory(sim)
add_subdirectory(check)
add_subdirectory(playground)
add_subdirectory(cli)
