// claimeven completion: a script for a shell, from the parser's own options.
//
// Names and choices are plain words. Only the help needs quoting.

#include <sstream>

#include "commands.hpp"
#include "escaping.hpp"
#include "option_words.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

bool takes_file(const CLI::Option& option) { return label_of(option) == "FILE"; }

std::string choice_list(const CLI::Option& option) { return joined(choices_of(option), " "); }

/// The cases match the command and the word before the cursor. `name` is empty for the first word.
void write_bash_cases(std::ostream& out, const std::string& name, const CLI::App& command) {
  std::vector<std::string> options;
  std::string words = joined(command_names(command), " ");
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_positional()) words = choice_list(*option);
    for (const std::string& word : names_of(*option)) {
      options.push_back(word);
      if (label_of(*option).empty()) continue;
      out << "    '" << name << ' ' << word << "') ";
      out << (takes_file(*option) ? "return" : "words='" + choice_list(*option) + '\'');
      out << " ;;\n";
    }
  }
  out << "    '" << name << " '*)\n      words='" << joined(options, " ")
      << "'\n      [[ $word == -* ]] || " << (words.empty() ? "return" : "words='" + words + '\'')
      << "\n      ;;\n";
}

std::string in_zsh_quotes(const std::string& text) { return '"' + escaped(text, R"(\"$`)") + '"'; }

/// Each word for zsh's _arguments on a line of its own.
void write_zsh_arguments(std::ostream& out, const CLI::App& command) {
  for (const CLI::Option* option : command.get_options()) {
    const std::string label = label_of(*option);
    std::string value = ':' + label + ':';
    if (!choices_of(*option).empty()) {
      value += '(' + choice_list(*option) + ')';
    } else {
      value += takes_file(*option) || option->get_positional() ? "_files" : " ";
    }
    if (option->get_positional()) {
      out << " \\\n      " << in_zsh_quotes(option->get_expected_max() > 1 ? '*' + value : value);
    }
    for (std::string word : names_of(*option)) {
      if (!label.empty()) word += '=';
      word += '[' + escaped(option->get_description(), R"(\[])") + ']';
      if (!label.empty()) word += value;
      out << " \\\n      " << in_zsh_quotes(word);
    }
  }
}

std::string in_fish_quotes(const std::string& text) { return '\'' + escaped(text, R"(\')") + '\''; }

/// The start of a rule that holds after this command, or with none for the first word.
std::string fish_rule(const std::string& command) {
  return "complete -c claimeven -n '__claimeven_command " + command + '\'';
}

void write_fish_options(std::ostream& out, const std::string& name, const CLI::App& command) {
  for (const CLI::Option* option : command.get_options()) {
    out << fish_rule(name);
    for (const std::string& word : option->get_snames()) out << " -s " << word;
    for (const std::string& word : option->get_lnames()) out << " -l " << word;
    if (!option->get_positional() && !label_of(*option).empty())
      out << (takes_file(*option) ? " -rF" : " -x");
    if (!choices_of(*option).empty()) {
      out << " -a '" << choice_list(*option) << '\'';
    } else if (option->get_positional()) {
      out << " -F";
    }
    out << " -d " << in_fish_quotes(option->get_description()) << '\n';
  }
}

std::string bash_completion(const CLI::App& program) {
  std::ostringstream out;
  out << R"(_claimeven() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} command='' words=''
  ((COMP_CWORD == 1)) || command=${COMP_WORDS[1]}
  # Bash splits --kind=win into three words.
  [[ $word != = ]] || word=''
  [[ $before != = ]] || before=${COMP_WORDS[COMP_CWORD - 2]}
  COMPREPLY=()
  case "$command $before" in
)";
  write_bash_cases(out, "", program);
  for (const CLI::App* command : program.get_subcommands({}))
    write_bash_cases(out, command->get_name(), *command);
  out << R"(  esac
  compopt +o default 2>/dev/null
  # shellcheck disable=SC2207
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _claimeven claimeven
)";
  return out.str();
}

std::string zsh_completion(const CLI::App& program) {
  std::ostringstream out;
  out << "#compdef claimeven\n\n_claimeven() {\n  local -a subcommands=(\n";
  for (const CLI::App* command : program.get_subcommands({})) {
    out << "    " << in_zsh_quotes(command->get_name() + ':' + command->get_description()) << '\n';
  }
  out << "  )\n  if ((CURRENT == 2)); then\n    _arguments ':command:{_describe command "
         "subcommands}'";
  write_zsh_arguments(out, program);
  out << "\n    return\n  fi\n  shift words\n  ((CURRENT--))\n  case $words[1] in\n";
  for (const CLI::App* command : program.get_subcommands({})) {
    out << "    " << command->get_name() << ") _arguments -s";
    write_zsh_arguments(out, *command);
    out << " ;;\n";
  }
  out << R"(  esac
}

# The file is either loaded from $fpath as the function's body, or sourced.
if [[ $funcstack[1] == _claimeven ]]; then _claimeven "$@"; else compdef _claimeven claimeven; fi
)";
  return out.str();
}

std::string fish_completion(const CLI::App& program) {
  std::ostringstream out;
  out << R"(function __claimeven_command
    set -l words (commandline -opc)
    test "$words[2]" = "$argv[1]"
end

complete -c claimeven -f
)";
  write_fish_options(out, "", program);
  for (const CLI::App* command : program.get_subcommands({})) {
    out << fish_rule("") << " -a " << command->get_name() << " -d "
        << in_fish_quotes(command->get_description()) << '\n';
    write_fish_options(out, command->get_name(), *command);
  }
  return out.str();
}

class CompletionCommand final : public Command {
 public:
  explicit CompletionCommand(const CLI::App& program) : program_(program) {}

  void add_options(CLI::App& command) override {
    limit_to(*command.add_option("SHELL", shell_, "The shell to print it for"),
             {"bash", "zsh", "fish"})
        .required();
    command.footer("Try: source <(claimeven completion bash)");
  }

  int run() override {
    if (shell_ == "bash") print(bash_completion(program_));
    if (shell_ == "zsh") print(zsh_completion(program_));
    if (shell_ == "fish") print(fish_completion(program_));
    return 0;
  }

 private:
  const CLI::App& program_;
  std::string shell_;
};

}  // namespace

std::unique_ptr<Command> completion_command(const CLI::App& program) {
  return std::make_unique<CompletionCommand>(program);
}

}  // namespace claimeven::cli
