# Files and standard input to positions.

# Sets `variable` to the folder that holds `header`, for a library without a usable CMake package.
# Under pip, what is missing comes from the system's packages or else from git.
function(claimeven_find_header variable header folder debian_package repository tag)
  set(downloads ${PROJECT_BINARY_DIR}/downloads)
  # Looked for within its folder, as other libraries have a csv.h too.
  find_path(${variable}_PARENT ${folder}/${header})
  if(${variable}_PARENT)
    set(${variable} ${${variable}_PARENT}/${folder} CACHE PATH "The folder of ${header}")
  endif()
  if(NOT ${variable} AND SKBUILD)
    message(STATUS "${header} is missing (Debian and Ubuntu: ${debian_package}); downloading it")
    claimeven_unpack_package(${debian_package} ${downloads})
    find_path(${variable} ${header} PATHS ${downloads}/usr/include/${folder} NO_DEFAULT_PATH)
  endif()
  if(NOT ${variable} AND SKBUILD)
    include(FetchContent)
    FetchContent_Declare(${folder} GIT_REPOSITORY ${repository} GIT_TAG ${tag} SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(${folder})
    set(source ${${folder}_SOURCE_DIR})
    find_path(${variable} ${header} PATHS ${source} ${source}/include/${folder} NO_DEFAULT_PATH)
  endif()
  if(NOT ${variable})
    message(FATAL_ERROR "${folder}/${header} is missing. Install it (Debian and Ubuntu: "
                        "${debian_package}), or use the scripts in scripts/, which install what they need.")
  endif()
endfunction()

claimeven_find_header(CLAIMEVEN_RAPIDJSON_DIR encodedstream.h rapidjson rapidjson-dev
                      https://github.com/Tencent/rapidjson.git v1.1.0)
claimeven_find_header(CLAIMEVEN_FCCP_DIR csv.h libfccp libfccp-dev
                      https://github.com/ben-strasser/fast-cpp-csv-parser.git 9bf299c)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(claimeven_input STATIC ${sources})
claimeven_configure(claimeven_input)
claimeven_optimise_less(columns.cpp table_finder.cpp)
target_include_directories(claimeven_input PUBLIC .)
target_include_directories(claimeven_input SYSTEM PRIVATE ${CLAIMEVEN_RAPIDJSON_DIR}/.. ${CLAIMEVEN_FCCP_DIR})
target_link_libraries(claimeven_input PUBLIC claimeven_headers)
