# One header. The game links the Bullet that it already has.
add_library(bearing_bullet INTERFACE)
add_library(Bearing::Bullet ALIAS bearing_bullet)
set_target_properties(bearing_bullet PROPERTIES EXPORT_NAME Bullet)
target_include_directories(bearing_bullet INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(bearing_bullet INTERFACE bearing)
