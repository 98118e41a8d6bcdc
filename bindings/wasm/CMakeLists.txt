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
  OUTPUT_NAME core SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# -O1 links without wasm-opt, which is too old in some packagings of Emscripten.
target_link_options(claimeven_wasm PRIVATE
  -O1 --no-entry -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
  -sEXPORTED_FUNCTIONS=${functions},_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAP32,UTF8ToString)

configure_file(package.json.in package.json @ONLY)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_custom_target(site ALL
  COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/scripts/make_site.py ${CMAKE_CURRENT_BINARY_DIR} ${site}
  VERBATIM)
add_dependencies(site claimeven_wasm)
