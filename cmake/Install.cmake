include(CMakePackageConfigHelpers)

set(targets bearing bearing_bullet)
install(DIRECTORY include/ bindings/c/include/ integrations/bullet/include/ TYPE INCLUDE)
if(TARGET bearing_config)
  list(APPEND targets bearing_config)
  install(DIRECTORY config/include/ TYPE INCLUDE)
  if(UNIX AND NOT APPLE)
    set_target_properties(bearing_config PROPERTIES INSTALL_RPATH $ORIGIN)
  endif()
endif()
install(TARGETS ${targets} EXPORT BearingTargets)
install(FILES LICENSE TYPE DOC)
if(TARGET bearing_cli)
  install(TARGETS bearing_cli)
endif()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Bearing)
install(EXPORT BearingTargets FILE BearingConfig.cmake NAMESPACE Bearing:: DESTINATION ${package_dir})
write_basic_package_version_file(BearingConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/BearingConfigVersion.cmake DESTINATION ${package_dir})

# The prefix is found from the file's own place, so that an archive works wherever it is unpacked.
file(RELATIVE_PATH to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
function(bearing_pkg_config name description body)
  file(CONFIGURE OUTPUT ${name}.pc @ONLY CONTENT [[
libdir=${pcfiledir}/..
includedir=${pcfiledir}/@to_include@

Name: @name@
Description: @description@
Version: @PROJECT_VERSION@
@body@
]])
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
if(BUILD_SHARED_LIBS)
  set(shared_flag " -DBEARING_SHARED")
else()
  set(runtime " -lstdc++")
endif()
bearing_pkg_config(bearing "${PROJECT_DESCRIPTION}"
  "Cflags: -I\${includedir}${shared_flag}\nLibs: -L\${libdir} -lbearing -lm")
if(TARGET bearing_config)
  bearing_pkg_config(bearing-config "Settings files for Bearing"
    "Requires: bearing\nLibs: -L\${libdir} -lbearing_config${runtime}")
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_NAME bearing)
  set(CPACK_PACKAGE_VENDOR Bearing)
  include(CPack)
endif()
