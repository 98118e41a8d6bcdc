#include <algorithm>
#include <sstream>

#include "claimeven/version.hpp"
#include "escaping.hpp"
#include "outline.hpp"

namespace claimeven::cli {
namespace {

constexpr std::string_view description = R"(.SH DESCRIPTION
A position is a list of moves with columns from 1, such as
.BR 4453 ,
a link that holds one, or a diagram of the board.
Past nine columns, moves are letters from
.BR a .
A position alone is analyzed.
.PP
A score is for the side to move.
It is 0 for a draw, positive for a win and negative for a loss, and the further from 0 the sooner
the game ends.
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
.TP
.B 0
Success.
.TP
.B 1
A bad position, line or book, too few puzzles, or a failure to read, write or allocate.
.TP
.B 2
Bad arguments.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Unless it is empty, turns colour off.
.TP
.B OMP_NUM_THREADS
The number of threads, unless \-\-threads gives one.
.SH EXAMPLES
.nf
claimeven 4453
claimeven solve \-\-all positions.txt
claimeven play \-\-board 9x6 \-\-connect 5 \-\-level 7
claimeven puzzles \-\-count 40 \-\-wins\-in 3 \-\-seed 1
.fi
)";

/// The mark in front keeps a full stop or an apostrophe from starting a request.
std::string roff(const std::string& text) { return R"(\&)" + escaped(text, R"(\-)"); }
std::string bold(const std::string& text) { return R"(\fB\%)" + roff(text) + R"(\fR)"; }
std::string italic(const std::string& text) { return R"(\fI)" + roff(text) + R"(\fR)"; }

void write_option(std::ostream& out, const OptionOutline& option) {
  out << ".TP\n";
  if (!option.names.empty()) out << bold(joined(option.names, ", ")) << ' ';
  out << italic(option.label) << '\n' << roff(option.help) << ".\n";
  if (!option.choices.empty()) out << "One of: " << roff(joined(option.choices, ", ")) << ".\n";
}

/// The options that at least four commands have, which are described only once.
std::vector<OptionOutline> shared_options_of(const Outline& outline) {
  std::vector<OptionOutline> all;
  for (const CommandOutline& command : outline.commands) {
    all.insert(all.end(), command.options.begin(), command.options.end());
  }
  std::vector<OptionOutline> shared;
  for (const OptionOutline& option : all) {
    if (std::ranges::count(all, option) >= 4 && std::ranges::count(shared, option) == 0) {
      shared.push_back(option);
    }
  }
  return shared;
}

void write_synopsis(std::ostream& out, const CommandOutline& command) {
  out << bold("claimeven " + command.name);
  const auto is_named = [](const OptionOutline& option) { return !option.names.empty(); };
  // One of them is --help.
  if (std::ranges::count_if(command.options, is_named) > 1) out << " [" << italic("OPTIONS") << ']';
  for (const OptionOutline& option : command.options) {
    if (is_named(option)) continue;
    const std::string word = italic(option.label) + (option.repeats ? "..." : "");
    out << ' ' << (option.required ? word : '[' + word + ']');
  }
  out << '\n';
}

void write_command(std::ostream& out, const CommandOutline& command,
                   const std::vector<OptionOutline>& shared) {
  out << ".SS " << command.name << '\n' << roff(command.summary) << ".\n";
  if (!command.note.empty()) out << roff(command.note) << '\n';
  std::vector<std::string> others;
  for (const OptionOutline& option : command.options) {
    if (std::ranges::count(shared, option) == 0) {
      write_option(out, option);
    } else {
      others.push_back(bold(option.names.back()));
    }
  }
  if (!others.empty()) out << ".PP\nShared options: " << joined(others, ", ") << ".\n";
}

}  // namespace

std::string man_page(const Outline& outline) {
  std::ostringstream out;
  out << R"(.TH CLAIMEVEN 1 "" "claimeven )" << version() << "\"\n.SH NAME\nclaimeven \\- "
      << outline.program.summary << "\n.SH SYNOPSIS\n.nf\n";
  for (const CommandOutline& command : outline.commands) write_synopsis(out, command);
  out << ".fi\n" << description;

  const std::vector<OptionOutline> shared = shared_options_of(outline);
  for (const OptionOutline& option : outline.program.options) {
    if (std::ranges::count(shared, option) == 0) write_option(out, option);
  }
  out << ".SH COMMANDS\n";
  for (const CommandOutline& command : outline.commands) write_command(out, command, shared);
  out << ".SH SHARED OPTIONS\n";
  for (const OptionOutline& option : shared) write_option(out, option);
  out << closing;
  return out.str();
}

}  // namespace claimeven::cli
