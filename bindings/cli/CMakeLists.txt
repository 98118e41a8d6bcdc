include(${PROJECT_SOURCE_DIR}/cmake/download.cmake)
claimeven_require_headers(nlohmann_json nlohmann-json3-dev https://github.com/nlohmann/json.git v3.11.3)

add_subdirectory(input)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(claimeven_cli ${sources})
claimeven_configure(claimeven_cli)
claimeven_optimise_less(json_report.cpp parser.cpp)
set_target_properties(claimeven_cli PROPERTIES OUTPUT_NAME claimeven)
target_link_libraries(claimeven_cli PRIVATE claimeven_input claimeven claimeven_arguments
                      nlohmann_json::nlohmann_json)
claimeven_install_program(claimeven_cli)
