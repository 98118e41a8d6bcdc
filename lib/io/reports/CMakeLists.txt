# The one writer of each report. claimeven::claimeven does not hold it, as it needs nlohmann/json.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(claimeven_reports STATIC EXCLUDE_FROM_ALL ${sources})
claimeven_configure(claimeven_reports)
claimeven_hide_internals(claimeven_reports)
claimeven_compile_together(claimeven_reports reports ${sources})
target_link_libraries(claimeven_reports PUBLIC claimeven_headers claimeven)

if(EMSCRIPTEN)
  # The host's include folder would hide Emscripten's own headers, so only nlohmann is taken from it.
  find_path(CLAIMEVEN_HOST_JSON nlohmann/json.hpp PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(COPY ${CLAIMEVEN_HOST_JSON}/nlohmann DESTINATION vendor)
  target_include_directories(claimeven_reports SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/vendor)
  claimeven_optimise(s claimeven_reports)
else()
  claimeven_optimise_less(claimeven_reports)
  target_link_libraries(claimeven_reports PRIVATE claimeven_vendor::nlohmann)
endif()
