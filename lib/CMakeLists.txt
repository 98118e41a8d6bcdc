# The library's public and private headers, for this project's own targets.
add_library(claimeven_headers INTERFACE)
target_compile_features(claimeven_headers INTERFACE cxx_std_20)
target_include_directories(claimeven_headers INTERFACE . ${PROJECT_SOURCE_DIR}/include)

# A part of the libraries below: the sources that match these patterns, and are in no earlier part.
# A program that links the static library takes only the parts that it calls.
set(placed_sources ${CMAKE_CURRENT_SOURCE_DIR}/system/version.cpp)
function(claimeven_part name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  list(REMOVE_ITEM sources ${placed_sources})
  set(placed_sources ${placed_sources} ${sources} PARENT_SCOPE)
  add_library(claimeven_${name} OBJECT ${sources})
  claimeven_configure(claimeven_${name})
  claimeven_hide_internals(claimeven_${name})
  target_link_libraries(claimeven_${name} PRIVATE claimeven_headers)
  if(CLAIMEVEN_WITHOUT)
    target_compile_definitions(claimeven_${name} PRIVATE CLAIMEVEN_WITHOUT=${CLAIMEVEN_WITHOUT})
  endif()
  if(NOT name MATCHES "kernels|book")
    claimeven_compile_together(claimeven_${name} ${name} ${sources})
  endif()
endfunction()

# All that instantiates the portable kernel's templates is one unit, so that this is done once.
claimeven_part(search search/kernels/portable.cpp search/*.cpp network/*.cpp jobs/engine_access.cpp)
claimeven_part(kernels search/kernels/*.cpp)
claimeven_part(core system/*.cpp rules/*.cpp notation/*.cpp book/book.cpp solver/*.cpp play/*.cpp)
claimeven_part(proof_walk jobs/proof_steps.cpp jobs/proof_writer.cpp)
claimeven_part(coach_and_jobs coach/*.cpp jobs/*.cpp)
claimeven_part(text io/text/*.cpp)
set(common_parts claimeven_search claimeven_kernels claimeven_core claimeven_proof_walk
    claimeven_coach_and_jobs claimeven_text)
claimeven_optimise(2 claimeven_core claimeven_proof_walk claimeven_text)
claimeven_optimise(1 claimeven_coach_and_jobs) # They spend their time in the kernels.

# Compilers would vectorise plain loops and copies on 512 bits, which slows some Intel processors down.
include(CheckCXXCompilerFlag)
foreach(width prefer-vector-width move-max store-max)
  string(MAKE_C_IDENTIFIER CLAIMEVEN_HAS_${width} has_flag)
  check_cxx_compiler_flag(-m${width}=256 ${has_flag})
  if(${has_flag} AND NOT EMSCRIPTEN)
    set_property(SOURCE search/kernels/avx512.cpp search/kernels/layers.cpp APPEND PROPERTY COMPILE_OPTIONS -m${width}=256)
  endif()
endforeach()
set_source_files_properties(system/version.cpp PROPERTIES
                            COMPILE_DEFINITIONS CLAIMEVEN_VERSION="${PROJECT_VERSION}")

# In a wheel, the module and the programs share one copy of the book and the weights.
if(SKBUILD AND UNIX)
  add_library(claimeven_data SHARED)
  claimeven_install_in_package(claimeven_data)
  set(weights_holder claimeven_data)
  set(book_holder claimeven_data)
else()
  set(weights_holder claimeven_core)
  set(book_holder claimeven_book)
endif()
claimeven_embed(${weights_holder} ${PROJECT_SOURCE_DIR}/data/move-order.bin claimeven::detail::model weights)
claimeven_embed(${weights_holder} ${PROJECT_SOURCE_DIR}/data/judge.bin claimeven::detail::model judge_weights)
claimeven_embed(${weights_holder} ${PROJECT_SOURCE_DIR}/data/general-order.bin claimeven::detail::general_model order_weights)
claimeven_embed(${weights_holder} ${PROJECT_SOURCE_DIR}/data/network.bin claimeven::detail::network network_weights)

claimeven_part(no_book book/not_embedded.cpp)
set(book_part claimeven_no_book)
if(CLAIMEVEN_BOOK)
  claimeven_part(book book/embedded.cpp)
  set(book_part claimeven_book)
  # A relative path is the host's own book, or else one of ours.
  foreach(folder ${CMAKE_SOURCE_DIR} ${CMAKE_BINARY_DIR} ${PROJECT_SOURCE_DIR})
    cmake_path(ABSOLUTE_PATH CLAIMEVEN_BOOK BASE_DIRECTORY ${folder} OUTPUT_VARIABLE book)
    if(EXISTS ${book})
      break()
    endif()
  endforeach()
  if(NOT EXISTS ${book})
    message(FATAL_ERROR "CLAIMEVEN_BOOK names ${book}, which does not exist.")
  endif()
  claimeven_embed(${book_holder} ${book} claimeven::detail::book embedded)
  claimeven_embed(${book_holder} ${PROJECT_SOURCE_DIR}/data/boards.strategies claimeven::detail::book strategies)
endif()

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
endif()

# A library of the common parts and the object libraries that follow `type`. Xcode needs it to have a
# source of its own.
function(claimeven_library name type)
  add_library(${name} ${type} system/version.cpp)
  foreach(part ${common_parts} ${ARGN})
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:${part}>)
  endforeach()
  claimeven_configure(${name})
  claimeven_hide_internals(${name})
  target_compile_features(${name} PUBLIC cxx_std_20)
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                             PRIVATE ${PROJECT_SOURCE_DIR}/lib)
  if(TARGET claimeven_data)
    target_link_libraries(${name} PRIVATE claimeven_data)
  endif()
  if(TARGET Threads::Threads)
    target_link_libraries(${name} PRIVATE Threads::Threads)
  endif()
  if(CMAKE_SYSTEM_NAME MATCHES "Linux|Android")
    target_link_libraries(${name} PRIVATE ${CMAKE_DL_LIBS})
  endif()
endfunction()

claimeven_library(claimeven STATIC ${book_part} claimeven_c)
add_library(claimeven::claimeven ALIAS claimeven)
if(MSVC)
  set_target_properties(claimeven PROPERTIES OUTPUT_NAME claimeven_static)
endif()

if(NOT EMSCRIPTEN)
  claimeven_library(claimeven_shared SHARED ${book_part} claimeven_c)
  add_library(claimeven::shared ALIAS claimeven_shared)
  set_target_properties(claimeven_shared PROPERTIES
    OUTPUT_NAME claimeven
    EXPORT_NAME shared
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    WINDOWS_EXPORT_ALL_SYMBOLS ON)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # With the first, the library calls its public functions directly.
    set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    target_link_options(claimeven_shared PRIVATE LINKER:-Bsymbolic-functions LINKER:--version-script=${exports})
    set_target_properties(claimeven_shared PROPERTIES LINK_DEPENDS ${exports})
  endif()
  if(NOT CLAIMEVEN_INSTALL)
    set_target_properties(claimeven_shared PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endif()

# For the book's generator, the tools, and the tests of the search.
claimeven_library(claimeven_bookless STATIC claimeven_no_book)
set_target_properties(claimeven_bookless PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_libraries(claimeven_bookless INTERFACE claimeven_headers)

if(CLAIMEVEN_INSTALL)
  include(${PROJECT_SOURCE_DIR}/cmake/install.cmake)
endif()
