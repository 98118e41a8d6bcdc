add_executable(single_header_reference game.cpp)
claimeven_configure(single_header_reference)
claimeven_optimise_less(game.cpp)
target_link_libraries(single_header_reference PRIVATE claimeven::claimeven)

if(UNIX AND NOT CLAIMEVEN_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME single_header/test_single_header.py
           COMMAND Python3::Interpreter -B -m unittest -v test_single_header.py
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(single_header/test_single_header.py PROPERTIES COST 60 ENVIRONMENT
                       "CLAIMEVEN_BUILD=${PROJECT_BINARY_DIR};CXX=${CMAKE_CXX_COMPILER}")
endif()
