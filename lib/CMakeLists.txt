find_package(Threads REQUIRED)
set(threading Threads::Threads)
if(CLAIMEVEN_OPENMP)
  find_package(OpenMP COMPONENTS CXX QUIET)
  if(OpenMP_CXX_FOUND)
    list(APPEND threading OpenMP::OpenMP_CXX)
  endif()
endif()

# The library's public and private headers, for this project's own targets.
add_library(claimeven_headers INTERFACE)
target_compile_features(claimeven_headers INTERFACE cxx_std_20)
target_include_directories(claimeven_headers INTERFACE . ${PROJECT_SOURCE_DIR}/include)

# All of the library but the embedded book.
add_library(claimeven_core OBJECT
  book/book.cpp
  book/format.cpp
  book/reader.cpp
  bytes.cpp
  characters.cpp
  diagram_text.cpp
  kernel_avx2.cpp
  kernel_avx512.cpp
  kernel_portable.cpp
  kernels.cpp
  memory.cpp
  move_text.cpp
  pages.cpp
  prover.cpp
  request.cpp
  solver.cpp
  table.cpp
  threads.cpp
  version.cpp
  worker.cpp)
claimeven_configure(claimeven_core)
claimeven_heed_switch(kernel_avx2.cpp kernel_avx512.cpp kernel_portable.cpp request.cpp solver.cpp)
claimeven_embed(claimeven_core ${PROJECT_SOURCE_DIR}/data/move-order.bin claimeven::detail::model weights)
target_link_libraries(claimeven_core PRIVATE claimeven_headers ${threading})
set_target_properties(claimeven_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
set_source_files_properties(version.cpp PROPERTIES
                            COMPILE_DEFINITIONS CLAIMEVEN_VERSION="${PROJECT_VERSION}")

# `book` is the file to embed, or nothing.
function(claimeven_library name book)
  add_library(${name} STATIC ${ARGN} $<TARGET_OBJECTS:claimeven_core>)
  if(book)
    target_sources(${name} PRIVATE book/embedded.cpp)
    claimeven_embed(${name} ${book} claimeven::detail::book embedded)
  else()
    target_sources(${name} PRIVATE book/not_embedded.cpp)
  endif()
  claimeven_configure(${name})
  target_compile_features(${name} PUBLIC cxx_std_20)
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
  target_link_libraries(${name} PRIVATE ${threading})
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

claimeven_library(claimeven "${CLAIMEVEN_BOOK}")
add_library(claimeven::claimeven ALIAS claimeven)

# For the book's generator, the tools, and the tests of the search.
claimeven_library(claimeven_bookless "" EXCLUDE_FROM_ALL)
target_link_libraries(claimeven_bookless INTERFACE claimeven_headers Threads::Threads)
