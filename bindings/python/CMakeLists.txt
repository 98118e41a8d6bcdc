find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(Threads REQUIRED)
find_package(pybind11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(claimeven_python NO_EXTRAS ${sources})
claimeven_configure(claimeven_python)
# Only a batch's loops run long enough to repay the time that optimising pybind11 takes.
list(FILTER sources EXCLUDE REGEX "/batch_[^/]*$")
claimeven_optimise_less(${sources})
set_target_properties(claimeven_python PROPERTIES OUTPUT_NAME _core)
target_link_libraries(claimeven_python PRIVATE claimeven_reports claimeven claimeven_headers Threads::Threads)
install(TARGETS claimeven_python DESTINATION claimeven)
