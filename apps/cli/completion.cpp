// Names and choices are plain words. Only the help needs quoting.

#include <sstream>

#include "escaping.hpp"
#include "outline.hpp"

namespace claimeven::cli {
namespace {

/// The program, with the commands as the choices of its one argument.
CommandOutline first_word_of(const Outline& outline) {
  CommandOutline first{"", "", "", outline.program.options};
  OptionOutline& argument = first.options.emplace_back();
  for (const CommandOutline& command : outline.commands) argument.choices.push_back(command.name);
  return first;
}

/// The cases match the command and the word before the cursor.
void write_bash_cases(std::ostream& out, const CommandOutline& command) {
  std::vector<std::string> names;
  std::vector<std::string> choices;
  for (const OptionOutline& option : command.options) {
    if (option.names.empty()) choices = option.choices;
    for (const std::string& name : option.names) {
      names.push_back(name);
      if (option.label.empty()) continue;
      out << "    '" << command.name << ' ' << name << "') ";
      out << (option.is_file() ? "return" : "words='" + joined(option.choices, " ") + '\'');
      out << " ;;\n";
    }
  }
  out << "    '" << command.name << " '*)\n      words='" << joined(names, " ")
      << "'\n      [[ $word == -* ]] || "
      << (choices.empty() ? "return" : "words='" + joined(choices, " ") + '\'') << "\n      ;;\n";
}

std::string in_zsh_quotes(const std::string& text) { return '"' + escaped(text, R"(\"$`)") + '"'; }

/// Each word for zsh's _arguments on a line of its own.
void write_zsh_arguments(std::ostream& out, const CommandOutline& command) {
  for (const OptionOutline& option : command.options) {
    std::string value = ':' + option.label + ':';
    if (!option.choices.empty()) {
      value += '(' + joined(option.choices, " ") + ')';
    } else {
      value += option.is_file() || option.names.empty() ? "_files" : " ";
    }
    if (option.names.empty()) {
      out << " \\\n      " << in_zsh_quotes(option.repeats ? '*' + value : value);
    }
    for (const std::string& name : option.names) {
      const std::string help = '[' + escaped(option.help, R"(\[])") + ']';
      std::string word = name;
      if (!option.label.empty()) word += '=';
      word += help;
      if (!option.label.empty()) word += value;
      out << " \\\n      " << in_zsh_quotes(word);
    }
  }
}

std::string in_fish_quotes(const std::string& text) { return '\'' + escaped(text, R"(\')") + '\''; }

/// The start of a rule that holds after this command, or with none for the first word.
std::string fish_rule(const std::string& command) {
  return "complete -c claimeven -n '__claimeven_command " + command + '\'';
}

void write_fish_options(std::ostream& out, const std::string& name, const CommandOutline& command) {
  for (const OptionOutline& option : command.options) {
    out << fish_rule(name);
    for (const std::string& word : option.names) {
      out << (word.starts_with("--") ? " -l " + word.substr(2) : " -s " + word.substr(1));
    }
    if (!option.names.empty() && !option.label.empty()) out << (option.is_file() ? " -rF" : " -x");
    if (!option.choices.empty()) {
      out << " -a '" << joined(option.choices, " ") << '\'';
    } else if (option.names.empty()) {
      out << " -F";
    }
    out << " -d " << in_fish_quotes(option.help) << '\n';
  }
}

}  // namespace

std::string bash_completion(const Outline& outline) {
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
  write_bash_cases(out, first_word_of(outline));
  for (const CommandOutline& command : outline.commands) write_bash_cases(out, command);
  out << R"(  esac
  compopt +o default 2>/dev/null
  # shellcheck disable=SC2207
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _claimeven claimeven
)";
  return out.str();
}

std::string zsh_completion(const Outline& outline) {
  std::ostringstream out;
  out << "#compdef claimeven\n\n_claimeven() {\n  local -a subcommands=(\n";
  for (const CommandOutline& command : outline.commands) {
    out << "    " << in_zsh_quotes(command.name + ':' + command.summary) << '\n';
  }
  out << "  )\n  if ((CURRENT == 2)); then\n    _arguments ':command:{_describe command "
         "subcommands}'";
  write_zsh_arguments(out, outline.program);
  out << "\n    return\n  fi\n  shift words\n  ((CURRENT--))\n  case $words[1] in\n";
  for (const CommandOutline& command : outline.commands) {
    out << "    " << command.name << ") _arguments -s";
    write_zsh_arguments(out, command);
    out << " ;;\n";
  }
  out << R"(  esac
}

# The file is either loaded from $fpath as the function's body, or sourced.
if [[ $funcstack[1] == _claimeven ]]; then _claimeven "$@"; else compdef _claimeven claimeven; fi
)";
  return out.str();
}

std::string fish_completion(const Outline& outline) {
  std::ostringstream out;
  out << R"(function __claimeven_command
    set -l words (commandline -opc)
    test "$words[2]" = "$argv[1]"
end

complete -c claimeven -f
)";
  write_fish_options(out, "", outline.program);
  for (const CommandOutline& command : outline.commands) {
    out << fish_rule("") << " -a " << command.name << " -d " << in_fish_quotes(command.summary)
        << '\n';
    write_fish_options(out, command.name, command);
  }
  return out.str();
}

}  // namespace claimeven::cli
