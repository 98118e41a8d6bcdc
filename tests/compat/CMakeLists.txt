# Programs and files of the releases, held against this build. See README.md.
set(release ${CMAKE_CURRENT_SOURCE_DIR}/0.1.0)  # 0.2.0 has the same examples in C and C++.

# Builds `source`, and expects its output to match `output`.
function(claimeven_old_program name source library output)
  add_executable(compat_${name} ${source})
  claimeven_configure(compat_${name})
  target_link_libraries(compat_${name} PRIVATE ${library})
  add_test(NAME compat/${name} COMMAND compat_${name})
  set_tests_properties(compat/${name} PROPERTIES PASS_REGULAR_EXPRESSION ${output})
endfunction()

claimeven_optimise_less(${release}/examples/first_steps.cpp ${release}/examples/game_loop.cpp cpp_program.cpp)
claimeven_old_program(first_steps_cpp ${release}/examples/first_steps.cpp claimeven::claimeven
                      "^score -2, over in 36 plies\n")
claimeven_old_program(game_loop_cpp ${release}/examples/game_loop.cpp claimeven::claimeven
                      "level 10 wins\n$")
claimeven_old_program(game_loop_c ${release}/examples/game_loop.c claimeven::shared "level 10 wins\n$")
target_include_directories(compat_game_loop_c BEFORE PRIVATE ${release})
claimeven_old_program(cpp_program cpp_program.cpp claimeven::claimeven "^all calls held\n$")
claimeven_old_program(c_program c_program.c claimeven::shared "^all calls held\n$")

add_library(compat_c_layout OBJECT)  # Compiling it is the test.
target_link_libraries(compat_c_layout PRIVATE claimeven_headers)
foreach(version 0.1.0 0.2.0)
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${version})
  claimeven_old_program(c_header_${version} c_program.c claimeven::shared "^all calls held\n$")
  target_include_directories(compat_c_header_${version} BEFORE PRIVATE ${folder})
  add_custom_command(OUTPUT c_layout_${version}.cpp DEPENDS c_layout.py ${folder}/claimeven.h
                     COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/c_layout.py
                             ${folder}/claimeven.h c_layout_${version}.cpp)
  target_sources(compat_c_layout PRIVATE c_layout_${version}.cpp)
endforeach()

claimeven_optimise_less(book_format_test.cpp)
claimeven_test_program(compat_book_format book_format_test.cpp)
target_link_libraries(compat_book_format PRIVATE claimeven_bookless)

add_test(NAME compat/from_ctypes.py COMMAND Python3::Interpreter ${release}/examples/from_ctypes.py
         $<TARGET_FILE:claimeven_shared>)
set_tests_properties(compat/from_ctypes.py PROPERTIES
                     PASS_REGULAR_EXPRESSION "^column 0, proven\nmove 7: column 4 is full\n$")

if(TARGET claimeven_book_gen)
  add_test(NAME compat/test_programs.py COMMAND Python3::Interpreter -B -m unittest -v test_programs.py
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(compat/test_programs.py PROPERTIES ENVIRONMENT
                       "CLAIMEVEN_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/programs")
endif()
