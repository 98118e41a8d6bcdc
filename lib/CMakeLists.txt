add_library(claimeven STATIC
  characters.cpp
  diagram_text.cpp
  kernel_avx2.cpp
  kernel_avx512.cpp
  kernel_portable.cpp
  kernels.cpp
  memory.cpp
  move_text.cpp
  pages.cpp
  prover.cpp
  request.cpp
  solver.cpp
  table.cpp
  threads.cpp
  version.cpp
  worker.cpp)
add_library(claimeven::claimeven ALIAS claimeven)
claimeven_configure(claimeven)
claimeven_embed(claimeven ${PROJECT_SOURCE_DIR}/data/move-order.bin claimeven::detail::model weights)

target_compile_features(claimeven PUBLIC cxx_std_20)
target_include_directories(claimeven PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(claimeven PROPERTIES POSITION_INDEPENDENT_CODE ON)
set_source_files_properties(version.cpp PROPERTIES
                            COMPILE_DEFINITIONS CLAIMEVEN_VERSION="${PROJECT_VERSION}")

find_package(Threads REQUIRED)
target_link_libraries(claimeven PRIVATE Threads::Threads)
if(CLAIMEVEN_OPENMP)
  find_package(OpenMP COMPONENTS CXX QUIET)
  if(OpenMP_CXX_FOUND)
    target_link_libraries(claimeven PRIVATE OpenMP::OpenMP_CXX)
  endif()
endif()

# For this project's tools and tests, which also use the library's private headers.
add_library(claimeven_internal INTERFACE)
target_include_directories(claimeven_internal INTERFACE . ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(claimeven_internal INTERFACE claimeven Threads::Threads)
