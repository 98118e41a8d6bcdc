#include "option_words.hpp"

#include <algorithm>
#include <map>

#include "escaping.hpp"

namespace claimeven::cli {
namespace {

std::vector<std::string>& kept_choices(const CLI::Option& option) {
  static std::map<const CLI::Option*, std::vector<std::string>> choices;
  return choices[&option];
}

}  // namespace

CLI::Option& limit_to(CLI::Option& option, const std::vector<std::string>& choices) {
  kept_choices(option) = choices;
  option.type_name("NAME")->option_text("NAME:{" + joined(choices, ",") + '}');
  return *option.check([choices](const std::string& word) -> std::string {
    if (std::ranges::count(choices, word) != 0) return {};
    return '\'' + word + "' is unknown; try " + joined(choices, ", ");
  });
}

const std::vector<std::string>& choices_of(const CLI::Option& option) {
  return kept_choices(option);
}

std::vector<std::string> names_of(const CLI::Option& option) {
  std::vector<std::string> names;
  for (const std::string& name : option.get_snames()) names.push_back('-' + name);
  for (const std::string& name : option.get_lnames()) names.push_back("--" + name);
  return names;
}

std::string label_of(const CLI::Option& option) {
  return option.get_positional() ? option.get_name() : option.get_type_name();
}

std::vector<std::string> command_names(const CLI::App& program) {
  std::vector<std::string> names;
  for (const CLI::App* command : program.get_subcommands({})) names.push_back(command->get_name());
  return names;
}

}  // namespace claimeven::cli
