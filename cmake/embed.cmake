# Adds the bytes of `file` to `target` as `const unsigned char namespace::name[]`, and their number
# as `name_size`. A book takes half a minute to compile as hex, so that is the last resort.
function(claimeven_embed target file namespace name)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
  if(MSVC OR (EMSCRIPTEN AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 19))
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_as_hex.cmake)
    add_custom_command(
      OUTPUT ${source}
      COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${source} -DNAMESPACE=${namespace}
              -DNAME=${name} -P ${script}
      DEPENDS ${file} ${script}
      VERBATIM)
  else()
    string(REPLACE "::" ";" words ${namespace}::${name})
    set(symbol _ZN)
    foreach(word ${words})
      string(LENGTH ${word} length)
      string(APPEND symbol ${length}${word})
    endforeach()
    string(APPEND symbol E)
    get_target_property(type ${target} TYPE)
    string(COMPARE EQUAL ${type} SHARED_LIBRARY exported)
    file(SIZE ${file} size)
    file(SHA256 ${file} hash)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.cpp.in ${source} @ONLY)
    # Link-time optimisation does not see what an assembler defines.
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "-w;-fno-lto")
  endif()
  target_sources(${target} PRIVATE ${source})
endfunction()
