# The generator links the library without the embedded book, so the book cannot vouch for itself.
set(formats encode.cpp openings.cpp ribbon.cpp shard.cpp)
add_library(claimeven_book_gen STATIC ${formats})
claimeven_compile_together(claimeven_book_gen formats ${formats})
claimeven_configure(claimeven_book_gen)
target_include_directories(claimeven_book_gen PUBLIC .)
target_link_libraries(claimeven_book_gen PUBLIC claimeven_headers)

set(commands build.cpp extend.cpp inspect.cpp merge.cpp solve.cpp)
add_executable(claimeven-book main.cpp ${commands})
claimeven_compile_together(claimeven-book commands ${commands})
claimeven_configure(claimeven-book)
claimeven_optimise_less(main.cpp)
target_link_libraries(claimeven-book PRIVATE claimeven_book_gen claimeven_vendor::CLI claimeven_bookless claimeven_openmp)
if(SKBUILD)
  install(TARGETS claimeven-book DESTINATION claimeven) # See _book_command.py.
else()
  claimeven_install_program(claimeven-book)
endif()
