#include "parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>
#include <new>
#include <sstream>

#include "claimeven/version.hpp"
#include "io/terminal/arguments.hpp"
#include "shorthand.hpp"

namespace claimeven::cli {
namespace {

int run(Command& command) {
  try {
    return command.run();
  } catch (const std::bad_alloc&) {
    throw std::runtime_error(command.out_of_memory());
  }
}

void set_up(CLI::App& app, std::span<const NamedCommand> commands) {
  app.name("claimeven")->description("A perfect-play Connect Four solver.");
  app.set_version_flag("--version", "claimeven " + std::string(version()));
  app.require_subcommand(0, 1);
  for (const auto& [name, summary, command] : commands) {
    OptionList options(*app.add_subcommand(name, summary));
    command->add_options(options);
  }
  app.footer("A position alone is analyzed. Try: claimeven 4453, or claimeven help solve");
}

OptionOutline outline_of_option(const CLI::Option& option) {
  OptionOutline outline{.help = option.get_description(),
                        .required = option.get_required(),
                        .repeats = option.get_expected_max() > 1};
  for (const std::string& name : option.get_snames()) outline.names.push_back('-' + name);
  for (const std::string& name : option.get_lnames()) outline.names.push_back("--" + name);

  // As in the help: "N", or "NAME:{traps,longest}".
  std::istringstream type(option.get_type_name());
  std::getline(type, outline.label, ':');
  if (outline.names.empty()) outline.label = option.get_name();
  std::string list;
  if (type.get() == '{') std::getline(type, list, '}');
  std::istringstream choices(list);
  for (std::string choice; std::getline(choices, choice, ',');) outline.choices.push_back(choice);
  return outline;
}

CommandOutline outline_of_command(const CLI::App& command) {
  CommandOutline outline{command.get_name(), command.get_description(), command.get_footer()};
  for (const CLI::Option* option : command.get_options()) {
    outline.options.push_back(outline_of_option(*option));
  }
  return outline;
}

}  // namespace

void OptionList::add_argument(const std::string& name, std::string& value,
                              const std::string& help) {
  command_.add_option(name, value, help);
}

void OptionList::add_words(const std::string& name, std::vector<std::string>& words,
                           const std::string& help) {
  command_.add_option(name, words, help);
}

void OptionList::add_flag(const std::string& name, bool& value, const std::string& help) {
  command_.add_flag(name, value, help);
}

void OptionList::add_flag(const std::string& name, const std::function<void()>& set,
                          const std::string& help) {
  command_.add_flag_callback(name, set, help);
}

void OptionList::add_text(const std::string& name, const std::string& label,
                          const std::function<void(const std::string&)>& set,
                          const std::string& help) {
  command_.add_option_function<std::string>(name, set, help)->type_name(label);
}

void OptionList::add_named_choice(const std::string& name, const std::vector<std::string>& choices,
                                  const std::function<void(const std::string&)>& set,
                                  const std::string& help) {
  command_.add_option_function<std::string>(name, set, help)
      ->type_name("NAME")
      ->check(CLI::IsMember(choices));
}

void OptionList::add_number(const std::string& name, const std::string& label, std::uint64_t least,
                            std::uint64_t most, const std::function<void(std::uint64_t)>& set,
                            const std::string& help) {
  command_.add_option_function<std::uint64_t>(name, set, help)
      ->type_name(label)
      ->transform(io::whole_number(least, most));
}

void OptionList::add_resources(SolverOptions& solver) {
  io::add_resource_options(command_, solver);
}

void OptionList::add_note(const std::string& note) { command_.footer(note); }

void OptionList::require(const std::string& name) { command_.get_option(name)->required(); }

void OptionList::forbid_together(const std::string& one, const std::string& other) {
  command_.get_option(one)->excludes(other);
}

void OptionList::check_at_end(const std::function<void()>& check) {
  command_.final_callback([check] {
    try {
      check();
    } catch (const Error& error) {
      throw CLI::ValidationError(error.what());
    }
  });
}

int parse_and_run(std::span<const NamedCommand> commands, std::vector<std::string> arguments) {
  CLI::App app;
  set_up(app, commands);
  try {
    arguments = spelled_out(std::move(arguments), commands);
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    app.parse(arguments);
    for (const auto& [name, summary, command] : commands) {
      if (app.got_subcommand(name)) return run(*command);
    }
    std::cerr << app.help();
  } catch (const CLI::ParseError& error) {
    if (app.exit(error) == 0) return 0;
  } catch (const UsageError& error) {
    std::cerr << "claimeven: " << error.what() << '\n';
  }
  return io::usage_error;
}

Outline outline_of(std::span<const NamedCommand> commands) {
  CLI::App app;
  set_up(app, commands);
  Outline outline{outline_of_command(app)};
  // The parser never sees `help`, as spelled_out() rewrites it.
  OptionOutline topic{.label = "COMMAND", .help = "The command to describe"};
  for (const NamedCommand& command : commands) {
    outline.commands.push_back(outline_of_command(*app.get_subcommand(command.name)));
    topic.choices.push_back(command.name);
  }
  outline.commands.push_back({"help", "List the commands, or one command's options", "", {topic}});
  return outline;
}

}  // namespace claimeven::cli
