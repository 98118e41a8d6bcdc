# Builds the folder `site`: the page from apps/web, with the module in `site/claimeven`.
set(site ${PROJECT_BINARY_DIR}/site)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS exports.cpp)
file(READ exports.cpp source)
string(REGEX MATCHALL "js_[a-z_]+\\(" functions "${source}")
list(TRANSFORM functions REPLACE "(.+)\\(" "_\\1")
list(JOIN functions "," functions)

add_executable(claimeven_wasm exports.cpp)
claimeven_configure(claimeven_wasm)
target_link_libraries(claimeven_wasm PRIVATE claimeven_reports claimeven)
set_target_properties(claimeven_wasm PROPERTIES
  OUTPUT_NAME core SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${site}/claimeven)
# -O1 links without wasm-opt, which is too old in some packagings of Emscripten.
target_link_options(claimeven_wasm PRIVATE
  -O1 --no-entry -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
  -sEXPORTED_FUNCTIONS=${functions},_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAP32,UTF8ToString)

configure_file(package.json.in package.json @ONLY)

add_custom_target(site ALL
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/apps/web ${site}
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/module ${site}/claimeven
  COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/NOTICES
          ${CMAKE_CURRENT_BINARY_DIR}/package.json ${site}/claimeven
  VERBATIM)
add_dependencies(site claimeven_wasm)
