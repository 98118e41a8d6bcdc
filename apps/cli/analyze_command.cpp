// claimeven analyze: one position, for a person.

#include <algorithm>

#include "commands.hpp"
#include "interrupt.hpp"
#include "io/reports/json.hpp"
#include "io/terminal/progress.hpp"
#include "reports.hpp"
#include "shared_options.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

std::string status_of(const SearchResult& result) {
  std::string text = "score " + std::to_string(result.score.lower.value());
  if (!result.score.exact()) text += " to " + std::to_string(result.score.upper.value());
  const auto legal =
      std::ranges::count_if(result.moves, [](auto move) { return move.has_value(); });
  if (legal == 0) return text;
  const auto solved =
      std::ranges::count_if(result.moves, [](auto move) { return move && move->exact(); });
  return text + ", " + std::to_string(solved) + " of " + std::to_string(legal) + " moves solved";
}

class AnalyzeCommand final : public SolvingCommand {
 public:
  int run() override {
    const Entry entry = read_one_position(words_, common().read);
    Solver solver(common().solver);
    io::ProgressBar progress(ctrl_c_hint);
    Limits limits = stopping_at_ctrl_c(limits_.starting_now());
    limits.on_progress = [&](const SearchResult& now) {
      progress.update(status_of(now), now.nodes);
    };
    const reports::ProvenAnalysis analysis = reports::analyze(solver, entry.board, limits);
    progress.erase();
    const reports::Subject subject{entry.board, entry.moves, entry.first};
    print(json_ ? reports::to_json(subject, analysis, Numbering::one_based) + '\n'
                : text_report(entry, analysis, wants_colour(stdout)));
    end_if_interrupted();
    return 0;
  }

 private:
  void add_own_options(CLI::App& command) override {
    command.add_option("POSITION", words_,
                       "Moves such as 4453, a link or a diagram; - reads standard input; the "
                       "default is the empty board");
    command.add_flag("--json", json_, "Print JSON");
    limits_.add_to(command, "to search");
    command.footer(
        "At a limit or at Ctrl-C, it shows the bounds that it has proven, and guesses the rest.");
  }

  std::vector<std::string> words_;
  bool json_ = false;
  LimitOptions limits_;
};

}  // namespace

std::unique_ptr<Command> analyze_command() { return std::make_unique<AnalyzeCommand>(); }

}  // namespace claimeven::cli
