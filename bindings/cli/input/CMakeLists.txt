# Files and standard input to positions.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(claimeven_input STATIC ${sources})
claimeven_configure(claimeven_input)
claimeven_optimise_less(columns.cpp table_finder.cpp)
target_include_directories(claimeven_input PUBLIC .)
target_link_libraries(claimeven_input PUBLIC claimeven_headers
                      PRIVATE claimeven_vendor::rapidjson claimeven_vendor::libfccp)
