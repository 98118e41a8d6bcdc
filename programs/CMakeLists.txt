# What the programs have in common. They include it as "programs/NAME.hpp".
add_library(claimeven_programs INTERFACE)
target_include_directories(claimeven_programs INTERFACE ${PROJECT_SOURCE_DIR})

if(CLAIMEVEN_BUILD_CLI)
  include(${PROJECT_SOURCE_DIR}/cmake/download.cmake)
  add_library(claimeven_arguments INTERFACE)
  target_link_libraries(claimeven_arguments INTERFACE claimeven_programs claimeven_vendor::CLI)
endif()
