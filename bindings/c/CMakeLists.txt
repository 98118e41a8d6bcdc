add_library(claimeven_c OBJECT boundary.cpp position.cpp review.cpp solver.cpp)
claimeven_configure(claimeven_c)
target_link_libraries(claimeven_c PRIVATE claimeven_headers)
