# CLI11 is slow to compile and slower to optimise, so it is parsed once, and only what `solve` does for
# each line is compiled for speed.
set(per_line line_printer.cpp solve_lines.cpp terminal.cpp)
file(GLOB commands RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM commands ${per_line})

add_library(claimeven_commands STATIC ${commands})
claimeven_configure(claimeven_commands)
claimeven_compile_together(claimeven_commands commands ${commands})
claimeven_optimise(0 claimeven_commands)
target_link_libraries(claimeven_commands PRIVATE claimeven_input claimeven_reports claimeven_vendor::CLI)

add_executable(claimeven_cli ${per_line})
claimeven_configure(claimeven_cli)
claimeven_compile_together(claimeven_cli per_line ${per_line})
claimeven_optimise(2 claimeven_cli)
set_target_properties(claimeven_cli PROPERTIES OUTPUT_NAME claimeven)
# The linker keeps the first copy of an inline function that it meets, so the commands' slow ones come last.
target_link_libraries(claimeven_cli PRIVATE claimeven_input claimeven claimeven_commands)
claimeven_install_program(claimeven_cli)

# The program prints its own man page and completions, so it has to run here.
if(CLAIMEVEN_INSTALL AND UNIX AND NOT CMAKE_CROSSCOMPILING)
  function(claimeven_install_output file destination)
    add_custom_command(OUTPUT generated/${file} DEPENDS claimeven_cli
                       COMMAND ${CMAKE_COMMAND} -E make_directory generated
                       COMMAND claimeven_cli ${ARGN} > generated/${file})
    target_sources(claimeven_manual PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated/${file})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/generated/${file} DESTINATION ${destination} COMPONENT manual)
  endfunction()

  add_custom_target(claimeven_manual ALL)
  claimeven_install_output(claimeven.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
  claimeven_install_output(claimeven-check.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
  claimeven_install_output(claimeven ${CMAKE_INSTALL_DATADIR}/bash-completion/completions completion bash)
  claimeven_install_output(_claimeven ${CMAKE_INSTALL_DATADIR}/zsh/site-functions completion zsh)
  claimeven_install_output(claimeven.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d completion fish)
endif()
