include(${PROJECT_SOURCE_DIR}/cmake/download.cmake)
claimeven_require_headers(nlohmann_json nlohmann-json3-dev https://github.com/nlohmann/json.git v3.11.3)

add_library(claimeven_input STATIC line_reader.cpp position_reader.cpp score_column.cpp)
claimeven_configure(claimeven_input)
target_include_directories(claimeven_input PUBLIC .)
target_link_libraries(claimeven_input PUBLIC claimeven_headers)

add_executable(claimeven_cli
  analyze_command.cpp
  input_file.cpp
  json_report.cpp
  keyboard.cpp
  line_printer.cpp
  main.cpp
  move_command.cpp
  palette.cpp
  play_command.cpp
  review_command.cpp
  review_report.cpp
  solve_command.cpp
  terminal.cpp
  text_report.cpp)
claimeven_configure(claimeven_cli)
claimeven_optimise_less(json_report.cpp main.cpp)
set_target_properties(claimeven_cli PROPERTIES OUTPUT_NAME claimeven)
target_link_libraries(claimeven_cli PRIVATE claimeven_input claimeven claimeven_arguments
                      nlohmann_json::nlohmann_json)
claimeven_install_program(claimeven_cli)
