#include <iostream>

#include "commands.hpp"
#include "io/terminal/flags.hpp"

int main(int argc, char** argv) {
  using namespace claimeven::cli;

  // Gives std::cin a buffer of its own, which can tell whether input is waiting.
  std::ios::sync_with_stdio(false);
  try {
    return parse_and_run(all_commands(), {argv + 1, argv + argc});
  } catch (const claimeven::Error& error) {
    std::cerr << "claimeven: " << error.message(claimeven::io::as_flag) << '\n';
    return 1;
  } catch (const std::exception& error) {
    std::cerr << "claimeven: " << error.what() << '\n';
    return 1;
  }
}
