# Files and standard input to positions.
add_library(claimeven_input STATIC entry.cpp input_file.cpp line_reader.cpp position_reader.cpp score_column.cpp)
claimeven_configure(claimeven_input)
target_include_directories(claimeven_input PUBLIC .)
target_link_libraries(claimeven_input PUBLIC claimeven_headers)
