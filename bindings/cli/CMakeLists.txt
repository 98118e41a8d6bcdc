claimeven_require(CLI11 libcli11-dev)
claimeven_require(nlohmann_json nlohmann-json3-dev)

add_library(claimeven_input STATIC line_reader.cpp position_reader.cpp score_column.cpp)
claimeven_configure(claimeven_input)
target_include_directories(claimeven_input PUBLIC .)
target_link_libraries(claimeven_input PUBLIC claimeven)

add_executable(claimeven_cli
  analyze_command.cpp
  json_report.cpp
  main.cpp
  solve_command.cpp
  terminal.cpp
  text_report.cpp)
claimeven_configure(claimeven_cli)
set_target_properties(claimeven_cli PROPERTIES OUTPUT_NAME claimeven)
target_link_libraries(claimeven_cli PRIVATE claimeven_input CLI11::CLI11 nlohmann_json::nlohmann_json)
