# The one writer of each report. claimeven::claimeven does not hold it, as it needs RapidJSON.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(claimeven_reports STATIC EXCLUDE_FROM_ALL ${sources})
claimeven_configure(claimeven_reports)
claimeven_hide_internals(claimeven_reports)
claimeven_compile_together(claimeven_reports reports ${sources})
target_link_libraries(claimeven_reports PUBLIC claimeven_headers claimeven)

if(EMSCRIPTEN)
  # The host's include folder would hide Emscripten's own headers, so only RapidJSON is taken from it.
  find_path(CLAIMEVEN_HOST_RAPIDJSON rapidjson/reader.h PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(COPY ${CLAIMEVEN_HOST_RAPIDJSON}/rapidjson DESTINATION vendor)
  target_include_directories(claimeven_reports SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/vendor)
  claimeven_optimise(s claimeven_reports)
else()
  claimeven_optimise_less(claimeven_reports)
  target_link_libraries(claimeven_reports PRIVATE claimeven_vendor::rapidjson)
endif()
