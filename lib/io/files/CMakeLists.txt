# Files and standard input to positions.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(claimeven_input STATIC ${sources})
claimeven_configure(claimeven_input)
claimeven_compile_together(claimeven_input files ${sources})
claimeven_optimise(2 claimeven_input)
target_link_libraries(claimeven_input PUBLIC claimeven_headers
                      PRIVATE claimeven_vendor::rapidjson claimeven_vendor::libfccp)
