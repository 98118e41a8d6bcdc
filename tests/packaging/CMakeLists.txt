# Someone else's project. test_native.py copies it out of the checkout, with the examples.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C CXX)

# Like many games, it has no exceptions.
add_compile_options(-fno-exceptions)

if(ROUTE STREQUAL find_package)
  find_package(claimeven 0.1 REQUIRED)
elseif(ROUTE STREQUAL FetchContent)
  include(FetchContent)
  FetchContent_Declare(claimeven GIT_REPOSITORY file://${SOURCE} GIT_TAG main)
  FetchContent_MakeAvailable(claimeven)
else()
  add_subdirectory(${SOURCE} _deps/claimeven-build)
endif()

if(TARGET claimeven-tests OR TARGET claimeven_cli OR CMAKE_BUILD_TYPE OR CMAKE_CXX_FLAGS)
  message(FATAL_ERROR "claimeven has added programs or settings to this project")
endif()

add_executable(first_steps first_steps.cpp)
add_executable(without_exceptions without_exceptions.cpp)
add_executable(c_static game_loop.c)
add_executable(c_shared game_loop.c)
target_compile_options(first_steps PRIVATE -fexceptions)
target_link_libraries(first_steps PRIVATE claimeven::claimeven)
target_link_libraries(without_exceptions PRIVATE claimeven::claimeven)
target_link_libraries(c_static PRIVATE claimeven::claimeven)
target_link_libraries(c_shared PRIVATE claimeven::shared)
