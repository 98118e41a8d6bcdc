# The header-only libraries of the programs, each as a target: CLI/CLI.hpp is claimeven_vendor::CLI.
#
# A library comes from the folder `vendor`, which only an sdist has, or from the system. With
# CLAIMEVEN_DOWNLOAD, one that is missing comes from apt, which checks it against the hash in its signed
# index, or else from its makers' archive, which must have the hash given here. NOTICES has their licences.
option(CLAIMEVEN_DOWNLOAD "Download the header-only libraries that are missing; pip sets this" OFF)
set(CLAIMEVEN_ARCHIVES https://github.com CACHE STRING "Where their archives are, or a mirror of it")

# Unpacks a Debian package under `downloads`, if this system has apt. It needs no root.
function(claimeven_unpack_package debian_package downloads)
  find_program(CLAIMEVEN_APT apt-get)
  if(NOT CLAIMEVEN_APT)
    return()
  endif()
  set(apt ${CLAIMEVEN_APT} -qq -o Dir::State::Lists=${downloads}/lists -o Dir::Cache=${downloads}
          -o APT::Get::AllowUnauthenticated=false)
  file(MAKE_DIRECTORY ${downloads}/lists/partial)
  execute_process(COMMAND ${apt} update ERROR_QUIET)
  execute_process(COMMAND ${apt} download ${debian_package} WORKING_DIRECTORY ${downloads}
                  RESULT_VARIABLE failed ERROR_QUIET)
  file(GLOB archive ${downloads}/${debian_package}_*.deb)
  if(archive AND NOT failed)
    execute_process(COMMAND dpkg-deb --extract ${archive} ${downloads})
  endif()
endfunction()

# Copies the headers in the folder `inside` of an archive to `destination`.
function(claimeven_unpack_archive url sha256 inside downloads destination)
  set(archive ${downloads}/${sha256}.archive)
  file(DOWNLOAD ${url} ${archive} TLS_VERIFY ON INACTIVITY_TIMEOUT 60 STATUS status)
  if(NOT status MATCHES "^0;")
    message(STATUS "Cannot download ${url}: ${status}")
    return()
  endif()
  file(SHA256 ${archive} found)
  if(NOT found STREQUAL sha256)
    message(FATAL_ERROR "${url} has the wrong hash: SHA-256 ${found}, and not ${sha256}.")
  endif()
  file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${downloads}/${sha256})
  file(GLOB top ${downloads}/${sha256}/*)
  file(COPY ${top}/${inside}/ DESTINATION ${destination} FILES_MATCHING REGEX "\\.h(pp)?$")
endfunction()

function(claimeven_header_library header)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "DEBIAN;ARCHIVE;SHA256;INSIDE" "")
  cmake_path(GET header PARENT_PATH name)
  set(vendor ${PROJECT_SOURCE_DIR}/vendor)
  set(downloads ${PROJECT_BINARY_DIR}/downloads)

  find_path(CLAIMEVEN_${name}_INCLUDE_DIR ${header} HINTS ${vendor})
  set(folder ${CLAIMEVEN_${name}_INCLUDE_DIR})
  if(NOT folder AND CLAIMEVEN_DOWNLOAD)
    set(folder ${downloads}/usr/include)
    if(NOT EXISTS ${folder}/${header})
      message(STATUS "${header} is missing (Debian and Ubuntu: ${the_DEBIAN}); downloading it")
      claimeven_unpack_package(${the_DEBIAN} ${downloads})
    endif()
    if(NOT EXISTS ${folder}/${header})
      claimeven_unpack_archive(${CLAIMEVEN_ARCHIVES}/${the_ARCHIVE} ${the_SHA256} ${the_INSIDE}
                               ${downloads} ${folder}/${name})
    endif()
  endif()
  if(NOT EXISTS ${folder}/${header})
    message(FATAL_ERROR "${header} is missing. Install it (Debian and Ubuntu: ${the_DEBIAN}), "
                        "or use the scripts in scripts/, which install what they need.")
  endif()

  if(SKBUILD_STATE STREQUAL "sdist" AND NOT EXISTS ${vendor}/${header})
    file(REAL_PATH ${folder}/${name} headers)
    file(COPY ${headers}/ DESTINATION ${vendor}/${name} FOLLOW_SYMLINK_CHAIN
         FILES_MATCHING REGEX "\\.h(pp)?$")
  endif()
  add_library(claimeven_vendor::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(claimeven_vendor::${name} INTERFACE ${folder})
endfunction()

claimeven_header_library(CLI/CLI.hpp
  DEBIAN libcli11-dev
  ARCHIVE CLIUtils/CLI11/archive/refs/tags/v2.4.2.tar.gz
  SHA256 f2d893a65c3b1324c50d4e682c0cdc021dd0477ae2c048544f39eed6654b699a
  INSIDE include/CLI)
claimeven_header_library(rapidjson/reader.h
  DEBIAN rapidjson-dev
  ARCHIVE Tencent/rapidjson/archive/refs/tags/v1.1.0.tar.gz
  SHA256 bf7ced29704a1e696fbccf2a2b4ea068e7774fa37f6d7dd4039d0787f8bed98e
  INSIDE include/rapidjson)
claimeven_header_library(libfccp/csv.h
  DEBIAN libfccp-dev
  ARCHIVE ben-strasser/fast-cpp-csv-parser/archive/574a9fe4d323ba63416877a4a5fe59088d37aa34.tar.gz
  SHA256 b43696c26ff9fe02629109daa9059dd208fdff1002fa2b2e5860a31570c35ca1
  INSIDE .)
