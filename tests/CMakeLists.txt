claimeven_require(GTest "libgtest-dev and libgmock-dev")
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

# Suites named Slow* are left to scripts/test slow.
function(claimeven_test_program name)
  add_executable(${name} ${ARGN})
  claimeven_configure(${name})
  target_include_directories(${name} PRIVATE .)
  target_compile_definitions(${name} PRIVATE CLAIMEVEN_DATA_DIR="${PROJECT_SOURCE_DIR}/data")
  target_link_libraries(${name} PRIVATE GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name} TEST_FILTER -Slow* DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

# Adds the tests that match these patterns to `program`, as one unit.
function(claimeven_test_unit program unit)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${program} PRIVATE ${sources})
  claimeven_compile_together(${program} ${unit} ${sources})
endfunction()

claimeven_test_program(claimeven-tests)
claimeven_test_unit(claimeven-tests library *_test.cpp)
target_sources(claimeven-tests PRIVATE support/proof_check.cpp)

claimeven_test_program(claimeven-play-tests)
claimeven_test_unit(claimeven-play-tests play with_book/*_test.cpp)
target_link_libraries(claimeven-play-tests PRIVATE claimeven claimeven_headers)

claimeven_test_program(claimeven-exactness-tests)
claimeven_test_unit(claimeven-exactness-tests exactness exactness/*.cpp)

# Only the brute force runs long enough to repay the time that optimising a test takes.
claimeven_optimise(0 claimeven-tests claimeven-play-tests)
claimeven_optimise(2 claimeven-exactness-tests support/proof_check.cpp)

if(CLAIMEVEN_BUILD_CLI)
  claimeven_test_unit(claimeven-tests programs input/*_test.cpp)
  target_link_libraries(claimeven-tests PRIVATE claimeven_input)
  if(TARGET claimeven_book_gen)
    claimeven_test_unit(claimeven-tests programs book_gen/*_test.cpp)
    target_link_libraries(claimeven-tests PRIVATE claimeven_book_gen)
  endif()

  file(GLOB program_tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/programs CONFIGURE_DEPENDS programs/test_*.py)
  foreach(file ${program_tests})
    add_test(NAME programs/${file} COMMAND Python3::Interpreter -B -m unittest -v ${file}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/programs)
    set_tests_properties(programs/${file} PROPERTIES COST 10 # They take longest, so they start first.
                         ENVIRONMENT "CLAIMEVEN_BUILD=${PROJECT_BINARY_DIR}")
  endforeach()
endif()

target_link_libraries(claimeven-tests PRIVATE claimeven_bookless)
target_link_libraries(claimeven-exactness-tests PRIVATE claimeven_bookless)

enable_language(C)
foreach(file first_steps.cpp game_loop.cpp game_loop.c)
  string(REPLACE "." "_" example example_${file})
  add_executable(${example} ${PROJECT_SOURCE_DIR}/examples/${file})
  claimeven_configure(${example})
  claimeven_optimise(0 ${example})
  add_test(NAME examples/${file} COMMAND ${example})
endforeach()
set_target_properties(example_game_loop_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(example_first_steps_cpp PRIVATE claimeven::claimeven)
target_link_libraries(example_game_loop_cpp PRIVATE claimeven::claimeven)
target_link_libraries(example_game_loop_c PRIVATE claimeven::shared)
add_test(NAME examples/from_ctypes.py COMMAND Python3::Interpreter
         ${PROJECT_SOURCE_DIR}/examples/from_ctypes.py $<TARGET_FILE:claimeven_shared>)
set_tests_properties(examples/first_steps.cpp PROPERTIES
                     PASS_REGULAR_EXPRESSION "^score -2, over in 36 plies\n")
set_tests_properties(examples/game_loop.cpp examples/game_loop.c PROPERTIES
                     PASS_REGULAR_EXPRESSION "level 10 wins\n$")
set_tests_properties(examples/from_ctypes.py PROPERTIES
                     PASS_REGULAR_EXPRESSION "^column 0, proven\nmove 7: column 4 is full\n$")

add_subdirectory(compat)
add_subdirectory(shared_library)
add_subdirectory(single_header)
