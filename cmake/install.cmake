# Installs the libraries, the headers, and the files by which CMake and pkg-config find them.
include(CMakePackageConfigHelpers)

install(TARGETS claimeven claimeven_shared EXPORT claimeven
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/NOTICES TYPE DOC)

set(private_libraries ${CMAKE_THREAD_LIBS_INIT})
if(CMAKE_SYSTEM_NAME MATCHES "Linux|Android")
  list(APPEND private_libraries -ldl)
endif()

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/claimeven)
install(EXPORT claimeven NAMESPACE claimeven:: FILE claimeven-targets.cmake DESTINATION ${config_folder})
configure_file(${CMAKE_CURRENT_LIST_DIR}/claimeven-config.cmake.in claimeven-config.cmake @ONLY)
# No release breaks a program written for an earlier one.
write_basic_package_version_file(claimeven-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/claimeven-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/claimeven-config-version.cmake
        DESTINATION ${config_folder})

# The paths are relative, so that `cmake --install --prefix` works and the tree can be moved.
file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(library ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  if(library MATCHES "^(stdc\\+\\+|c\\+\\+|m)$")
    list(APPEND private_libraries -l${library})
  endif()
endforeach()
list(JOIN private_libraries " " private_libraries)
configure_file(${CMAKE_CURRENT_LIST_DIR}/claimeven.pc.in claimeven.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/claimeven.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
