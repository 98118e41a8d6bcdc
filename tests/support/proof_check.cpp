#include "support/proof_check.hpp"

#include <sstream>

#define main checker_main
#include "../../apps/check/check.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

std::string claimeven::testing::check_proof(const std::string& bytes) {
  std::stringbuf input(bytes);
  std::stringbuf output;
  std::streambuf* const own_input = std::cin.rdbuf(&input);
  std::streambuf* const own_output = std::cout.rdbuf(&output);
  std::streambuf* const own_errors = std::cerr.rdbuf(&output);
  std::string dash = "-";
  std::array<char*, 2> arguments{nullptr, dash.data()};
  const int status = checker_main(arguments.size(), arguments.data());
  std::cin.rdbuf(own_input);
  std::cout.rdbuf(own_output);
  std::cerr.rdbuf(own_errors);

  std::string text = output.str();
  text.pop_back();
  return status == 0 ? text.substr(text.rfind('\n') + 1) : "refused: " + text;
}
