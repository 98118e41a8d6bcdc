// claimeven analyze: one position, for a person.

#include <algorithm>

#include "commands.hpp"
#include "interrupt.hpp"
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

ProvenAnalysis analyze(Solver& solver, const Board& board, Limits limits) {
  const BoardSearchResult found = solver.search(board, {.every_move = true, .limits = limits});
  ProvenAnalysis analysis{.score = found.score, .moves = found.moves, .complete = found.complete};
  for (int column = 0; const std::optional<Bounds>& move : found.moves) {
    if (move && move->lower >= found.score.upper) analysis.best_moves.insert(column);
    if (move && move->lower.outcome() >= found.score.upper.outcome()) {
      analysis.result_keeping_moves.insert(column);
    }
    ++column;
  }
  if (!found.complete || board.is_over()) return analysis;

  if (limits.nodes) *limits.nodes -= std::min(*limits.nodes, found.nodes);
  limits.on_progress = nullptr;  // It would tell of another position.
  const int best = *analysis.best_moves.begin();
  const std::optional<std::vector<int>> rest = solver.best_line(board.after(best), limits);
  analysis.complete = rest.has_value();
  if (rest) {
    analysis.best_line = *rest;
    analysis.best_line.insert(analysis.best_line.begin(), best);
  }
  return analysis;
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
    const ProvenAnalysis analysis = analyze(solver, entry.board, limits);
    progress.erase();
    print(json_ ? json_report(entry, analysis)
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
    command.footer("At a limit or at Ctrl-C, it shows the bounds that it has proven.");
  }

  std::vector<std::string> words_;
  bool json_ = false;
  LimitOptions limits_;
};

}  // namespace

std::unique_ptr<Command> analyze_command() { return std::make_unique<AnalyzeCommand>(); }

}  // namespace claimeven::cli
