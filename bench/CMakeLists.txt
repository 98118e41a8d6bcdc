claimeven_require(benchmark libbenchmark-dev)

add_executable(claimeven-bench main.cpp primitives.cpp)
claimeven_configure(claimeven-bench)
target_include_directories(claimeven-bench PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/tools)
target_compile_definitions(claimeven-bench PRIVATE CLAIMEVEN_DATA_DIR="${PROJECT_SOURCE_DIR}/data")
target_link_libraries(claimeven-bench PRIVATE claimeven claimeven_headers benchmark::benchmark)
