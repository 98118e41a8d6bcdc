// claimeven manual: the man page, from the parser's own options.

#include <algorithm>
#include <sstream>

#include "claimeven/version.hpp"
#include "commands.hpp"
#include "escaping.hpp"
#include "option_words.hpp"
#include "terminal.hpp"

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

constexpr std::string_view closing = R"(.SH CHECKING A PROOF
.B claimeven\-check
.I FILE
is a program of its own, which shares no code with the solver.
It checks what
.B claimeven prove
wrote; \- is standard input.
If all of it holds, it prints the rules and then MOVES LOWER UPPER, the bounds on the score, and
exits with status 0.
Otherwise it names the place of the fault, and exits with status 1.
.SH EXIT STATUS
.TP
.B 0
Success.
.TP
.B 1
A bad position, line, book or checkpoint, too few puzzles, a proof that a limit stopped, or a
failure to read, write or allocate.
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
claimeven prove 4453 \-\-out \- | claimeven\-check \-
.fi
)";

/// The mark in front keeps a full stop or an apostrophe from starting a request.
std::string roff(const std::string& text) { return R"(\&)" + escaped(text, R"(\-)"); }
std::string bold(const std::string& text) { return R"(\fB\%)" + roff(text) + R"(\fR)"; }
std::string italic(const std::string& text) { return R"(\fI)" + roff(text) + R"(\fR)"; }

std::string paragraph_of(const CLI::Option& option) {
  std::string text = ".TP\n";
  if (!option.get_positional()) text += bold(joined(names_of(option), ", ")) + ' ';
  text += italic(label_of(option)) + '\n' + roff(option.get_description()) + ".\n";
  const std::vector<std::string>& choices = choices_of(option);
  return choices.empty() ? text : text + "One of: " + roff(joined(choices, ", ")) + ".\n";
}

/// The paragraphs that at least four commands have, which are printed only once.
std::vector<std::string> shared_paragraphs(const CLI::App& program) {
  std::vector<std::string> all;
  for (const CLI::App* command : program.get_subcommands({})) {
    for (const CLI::Option* option : command->get_options()) all.push_back(paragraph_of(*option));
  }
  std::vector<std::string> shared;
  for (const std::string& text : all) {
    if (std::ranges::count(all, text) >= 4 && std::ranges::count(shared, text) == 0) {
      shared.push_back(text);
    }
  }
  return shared;
}

void write_synopsis(std::ostream& out, const CLI::App& command) {
  bool has_options = false;
  std::string arguments;
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_positional()) {
      const std::string word =
          italic(label_of(*option)) + (option->get_expected_max() > 1 ? "..." : "");
      arguments += ' ' + (option->get_required() ? word : '[' + word + ']');
    } else if (option != command.get_help_ptr()) {
      has_options = true;
    }
  }
  out << bold("claimeven " + command.get_name())
      << (has_options ? " [" + italic("OPTIONS") + ']' : "") << arguments << '\n';
}

/// Gives the names of the shared options, which it leaves out.
std::vector<std::string> write_own_options(std::ostream& out, const CLI::App& command,
                                           const std::vector<std::string>& shared) {
  std::vector<std::string> others;
  for (const CLI::Option* option : command.get_options()) {
    if (const std::string text = paragraph_of(*option); std::ranges::count(shared, text) == 0) {
      out << text;
    } else {
      others.push_back(bold(option->get_name()));
    }
  }
  return others;
}

/// In roff, with the macros of man(7).
std::string man_page(const CLI::App& program) {
  std::ostringstream out;
  out << R"(.TH CLAIMEVEN 1 "" "claimeven )" << version() << "\"\n.SH NAME\nclaimeven \\- "
      << program.get_description() << "\n.SH SYNOPSIS\n.nf\n";
  for (const CLI::App* command : program.get_subcommands({})) write_synopsis(out, *command);
  out << ".fi\n" << description;

  const std::vector<std::string> shared = shared_paragraphs(program);
  write_own_options(out, program, shared);
  out << ".SH COMMANDS\n";
  for (const CLI::App* command : program.get_subcommands({})) {
    out << ".SS " << command->get_name() << '\n' << roff(command->get_description()) << ".\n";
    if (!command->get_footer().empty()) out << roff(command->get_footer()) << '\n';
    const std::vector<std::string> others = write_own_options(out, *command, shared);
    out << ".PP\nShared options: " << joined(others, ", ") << ".\n";
  }
  out << ".SH SHARED OPTIONS\n" << joined(shared, "") << closing;
  return out.str();
}

class ManualCommand final : public Command {
 public:
  explicit ManualCommand(const CLI::App& program) : program_(program) {}

  void add_options(CLI::App& command) override {
    command.footer("Try: claimeven manual > claimeven.1 && man ./claimeven.1");
  }

  int run() override {
    print(man_page(program_));
    return 0;
  }

 private:
  const CLI::App& program_;
};

}  // namespace

std::unique_ptr<Command> manual_command(const CLI::App& program) {
  return std::make_unique<ManualCommand>(program);
}

}  // namespace claimeven::cli
