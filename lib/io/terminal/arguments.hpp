// Arguments that the programs have in common.
#pragma once

#include <CLI/CLI.hpp>
#include <charconv>
#include <string>

#include "claimeven/solver.hpp"

namespace claimeven::io {

inline constexpr int usage_error = 2;

/// Decimal digits only: left to itself, the parser reads 010 as eight.
inline CLI::Validator whole_number(std::uint64_t least, std::uint64_t most) {
  const std::string range = std::to_string(least) + " to " + std::to_string(most);
  const auto check = [=](std::string& text) -> std::string {
    std::uint64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc() || stop != end || number < least || number > most) {
      return "'" + text + "' is not a whole number from " + range;
    }
    text = std::to_string(number);
    return {};
  };
  return {check, ""};
}

inline void add_resource_options(CLI::App& command, SolverOptions& solver) {
  command
      .add_option("--threads", solver.threads,
                  "Threads to use; 0, the default, is OMP_NUM_THREADS or all cores")
      ->type_name("N")
      ->transform(whole_number(0, SolverOptions::max_threads));
  command
      .add_option(
          "--memory", solver.memory_mib,
          "The most memory for the table; the default is " + std::to_string(solver.memory_mib))
      ->type_name("MIB")
      ->transform(whole_number(1, SolverOptions::max_memory_mib));
}

}  // namespace claimeven::io
