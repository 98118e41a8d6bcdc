claimeven_require(GTest "libgtest-dev and libgmock-dev")
include(GoogleTest)

# Suites named Slow* are left to scripts/test-slow.
function(claimeven_test_program name)
  add_executable(${name} ${ARGN})
  claimeven_configure(${name})
  target_include_directories(${name} PRIVATE . ${PROJECT_SOURCE_DIR}/tools)
  target_compile_definitions(${name} PRIVATE CLAIMEVEN_DATA_DIR="${PROJECT_SOURCE_DIR}/data")
  target_link_libraries(${name} PRIVATE GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name} TEST_FILTER -Slow* DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

claimeven_test_program(claimeven-tests
  limits_test.cpp
  notation_test.cpp
  position_test.cpp
  sets_test.cpp
  solver_test.cpp
  table_test.cpp)
claimeven_test_program(claimeven-exactness-tests
  exactness/published_results_test.cpp
  exactness/sampled_boards_test.cpp
  exactness/small_boards_test.cpp)

if(CLAIMEVEN_BUILD_CLI)
  target_sources(claimeven-tests PRIVATE position_reader_test.cpp)
  target_link_libraries(claimeven-tests PRIVATE claimeven_input)
  if(TARGET claimeven_book_gen)
    target_sources(claimeven-tests PRIVATE book_test.cpp journal_test.cpp)
    target_link_libraries(claimeven-tests PRIVATE claimeven_book_gen)
  endif()

  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  file(GLOB program_tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/programs CONFIGURE_DEPENDS programs/test_*.py)
  foreach(file ${program_tests})
    add_test(NAME programs/${file} COMMAND Python3::Interpreter -B -m unittest -v ${file}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/programs)
    set_tests_properties(programs/${file} PROPERTIES
                         ENVIRONMENT "CLAIMEVEN_BUILD=${PROJECT_BINARY_DIR}")
  endforeach()
endif()

get_target_property(sources claimeven-tests SOURCES)
claimeven_optimise_less(${sources})
target_link_libraries(claimeven-tests PRIVATE claimeven_bookless)
target_link_libraries(claimeven-exactness-tests PRIVATE claimeven_bookless)

add_executable(first_steps ${PROJECT_SOURCE_DIR}/examples/first_steps.cpp)
claimeven_configure(first_steps)
target_link_libraries(first_steps PRIVATE claimeven::claimeven)
add_test(NAME examples/first_steps COMMAND first_steps)
set_tests_properties(examples/first_steps PROPERTIES
                     PASS_REGULAR_EXPRESSION "^score -2, over in 36 plies\n")
