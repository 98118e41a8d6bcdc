add_library(claimeven_c OBJECT
            boundary.cpp constants.cpp position.cpp puzzles.cpp reasons.cpp review.cpp solver.cpp)
claimeven_configure(claimeven_c)
claimeven_hide_internals(claimeven_c)
target_link_libraries(claimeven_c PRIVATE claimeven_headers)
