find_package(Threads REQUIRED)
find_package(pybind11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(claimeven_python NO_EXTRAS ${sources})
claimeven_configure(claimeven_python)
# Only a batch's loops run long enough to repay the time that optimising pybind11 takes.
claimeven_optimise_less(claimeven_python)
file(GLOB batches CONFIGURE_DEPENDS batch_*.cpp)
claimeven_optimise(2 ${batches})
claimeven_compile_together(claimeven_python module ${sources})
set_target_properties(claimeven_python PROPERTIES OUTPUT_NAME _core)
target_link_libraries(claimeven_python PRIVATE claimeven_reports claimeven claimeven_headers Threads::Threads)
claimeven_install_in_package(claimeven_python)
