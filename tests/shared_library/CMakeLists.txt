add_executable(shared_library_client client.cpp)
claimeven_configure(shared_library_client)
claimeven_optimise_less(client.cpp)
target_link_libraries(shared_library_client PRIVATE claimeven::shared)
add_test(NAME shared_library/client COMMAND shared_library_client)
set_tests_properties(shared_library/client PROPERTIES
                     PASS_REGULAR_EXPRESSION "^-2 29\nmove 7: column 4 is full\nbook error\n$")

if(NOT MSVC)
  add_executable(example_without_exceptions ${PROJECT_SOURCE_DIR}/examples/without_exceptions.cpp)
  claimeven_configure(example_without_exceptions)
  target_compile_options(example_without_exceptions PRIVATE -fno-exceptions -include claimeven/claimeven.hpp)
  target_link_libraries(example_without_exceptions PRIVATE claimeven::shared)
  add_test(NAME examples/without_exceptions.cpp COMMAND example_without_exceptions)
  set_tests_properties(examples/without_exceptions.cpp PROPERTIES
                       PASS_REGULAR_EXPRESSION "^move 7: column 4 is full\nscore 18\n$")
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CLAIMEVEN_INSTALL AND NOT CLAIMEVEN_SANITIZE)
  add_test(NAME shared_library/test_installed.py COMMAND Python3::Interpreter -B -m unittest -v test_installed.py
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(shared_library/test_installed.py PROPERTIES
                       ENVIRONMENT "CLAIMEVEN_BUILD=${PROJECT_BINARY_DIR}")
endif()
