// The `main` of the smaller programs.
#pragma once

#include <exception>
#include <iostream>
#include <string_view>

namespace claimeven::io {

/// The exit status of `run`. If it throws, the error is shown and the status is `failure`.
inline int run_program(std::string_view name, int (&run)(int, char**), int argc, char** argv,
                       int failure = 1) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << name << ": " << error.what() << '\n';
    return failure;
  }
}

}  // namespace claimeven::io
