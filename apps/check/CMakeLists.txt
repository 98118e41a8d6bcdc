# It links nothing of the project, so that a fault of the solver cannot vouch for itself.
add_executable(claimeven-check check.cpp)
claimeven_configure(claimeven-check)
target_compile_features(claimeven-check PRIVATE cxx_std_20)
claimeven_install_program(claimeven-check)
add_dependencies(claimeven_cli claimeven-check) # `claimeven verify` runs it.
