# The generator links the library without the embedded book, so the book cannot vouch for itself.
add_library(claimeven_book_gen STATIC encode.cpp journal.cpp openings.cpp ribbon.cpp)
claimeven_configure(claimeven_book_gen)
target_include_directories(claimeven_book_gen PUBLIC .)
target_link_libraries(claimeven_book_gen PUBLIC claimeven_headers)

add_executable(claimeven-book build.cpp extend.cpp files.cpp inspect.cpp main.cpp merge.cpp progress.cpp solve.cpp)
claimeven_configure(claimeven-book)
claimeven_optimise_less(main.cpp)
target_link_libraries(claimeven-book PRIVATE claimeven_book_gen claimeven_vendor::CLI claimeven_bookless claimeven_openmp)
if(SKBUILD)
  install(TARGETS claimeven-book DESTINATION claimeven) # See _book_command.py.
else()
  claimeven_install_program(claimeven-book)
endif()
