# For the programs that include jobs/parallel_loop.hpp. Without OpenMP that runs on std::thread.
# A wheel brings no runtime into its user's environment, and ThreadSanitizer cannot see into one.
add_library(claimeven_openmp INTERFACE)
if(CLAIMEVEN_OPENMP AND NOT SKBUILD AND NOT EMSCRIPTEN AND NOT CLAIMEVEN_SANITIZE MATCHES thread
   AND (CLAIMEVEN_BUILD_CLI OR CLAIMEVEN_BUILD_TOOLS OR CLAIMEVEN_BUILD_BENCHMARKS))
  find_package(OpenMP 4.5 COMPONENTS CXX)
  if(OpenMP_CXX_FOUND)
    target_link_libraries(claimeven_openmp INTERFACE OpenMP::OpenMP_CXX)
  endif()
endif()
