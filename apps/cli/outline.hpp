// What the parser takes, as plain data, and the texts that are made from it.
#pragma once

#include <string>
#include <vector>

namespace claimeven::cli {

struct OptionOutline {
  std::vector<std::string> names{};  ///< "-w" and "--weak". None for an argument by position.
  std::string label{};               ///< Stands for the value. Empty for a flag.
  std::string help{};
  std::vector<std::string> choices{};
  bool required = false;
  bool repeats = false;

  [[nodiscard]] bool is_file() const { return label == "FILE"; }
  bool operator==(const OptionOutline&) const = default;
};

struct CommandOutline {
  std::string name;
  std::string summary;
  std::string note{};
  std::vector<OptionOutline> options{};
};

struct Outline {
  CommandOutline program;
  std::vector<CommandOutline> commands{};
};

std::string bash_completion(const Outline& outline);
std::string zsh_completion(const Outline& outline);
std::string fish_completion(const Outline& outline);

/// In roff, with the macros of man(7).
std::string man_page(const Outline& outline);

}  // namespace claimeven::cli
