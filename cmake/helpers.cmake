# Warnings, asserts and sanitizers for one of this project's targets. Nothing here reaches a consumer.
function(claimeven_configure target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow)
    if(CLAIMEVEN_ASSERTS OR CLAIMEVEN_SANITIZE) # They name their file, in any checkout alike.
      target_compile_options(${target} PRIVATE -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
    endif()
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
      target_compile_options(${target} PRIVATE -fexceptions) # A host may have switched them off.
    endif()
    # A host project without a build type would otherwise get a solver that is many times slower.
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_FLAGS MATCHES "-O")
      target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O3>)
    endif()
    if(CLAIMEVEN_WERROR)
      target_compile_options(${target} PRIVATE -Werror)
    endif()
  elseif(MSVC)
    target_compile_options(${target} PRIVATE /utf-8)
  endif()
  if(CLAIMEVEN_ASSERTS OR CLAIMEVEN_SANITIZE)
    target_compile_definitions(${target} PRIVATE CLAIMEVEN_ASSERTS)
  endif()
  if(CLAIMEVEN_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${CLAIMEVEN_SANITIZE}
                           -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
    target_link_options(${target} PRIVATE -fsanitize=${CLAIMEVEN_SANITIZE})
  endif()
endfunction()

# For the sources of the libraries: only what CLAIMEVEN_API marks is seen from outside.
function(claimeven_hide_internals target)
  if(NOT EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  endif()
endfunction()

# Sets the -O of targets or sources in a release build. A source with its own is compiled alone.
function(claimeven_optimise level)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    foreach(item ${ARGN})
      set(kind SOURCE)
      if(TARGET ${item})
        set(kind TARGET)
      endif()
      set_property(${kind} ${item} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O${level}>)
    endforeach()
  endif()
endfunction()

# For what takes long to optimise and little time to run.
function(claimeven_optimise_less)
  claimeven_optimise(1 ${ARGN})
endfunction()

# For sources outside the library that instantiate the search.
function(claimeven_heed_switch)
  if(CLAIMEVEN_WITHOUT)
    set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_DEFINITIONS CLAIMEVEN_WITHOUT=${CLAIMEVEN_WITHOUT})
  endif()
endfunction()

# find_package, with a message that says what to install.
macro(claimeven_require package debian_package)
  find_package(${package} QUIET)
  if(NOT ${package}_FOUND)
    message(FATAL_ERROR "${package} is missing. Install it (Debian and Ubuntu: ${debian_package}), "
                        "or use the scripts in scripts/, which install what they need.")
  endif()
endmacro()

# Puts a target in the Python package, where it finds claimeven_data beside it.
function(claimeven_install_in_package target)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
  target_link_options(${target} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--gc-sections>) # The wheel has a limit.
  install(TARGETS ${target} DESTINATION claimeven)
endfunction()

# Lets cmake --install, or the Python wheel, take a program.
function(claimeven_install_program target)
  if(TARGET claimeven_data)
    claimeven_install_in_package(${target})
    get_target_property(name ${target} OUTPUT_NAME)
    if(NOT name)
      set(name ${target})
    endif()
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/launcher.sh.in launchers/${name} @ONLY)
    install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/launchers/${name} DESTINATION ${SKBUILD_SCRIPTS_DIR})
  elseif(SKBUILD)
    install(TARGETS ${target} DESTINATION ${SKBUILD_SCRIPTS_DIR})
  elseif(CLAIMEVEN_INSTALL)
    install(TARGETS ${target})
  endif()
endfunction()

# Compiles these sources of `target` as one, so that their headers are parsed once. Names in their
# anonymous namespaces must differ.
function(claimeven_compile_together target group)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${group})
endfunction()
