// claimeven review: a game, move by move.

#include "commands.hpp"
#include "interrupt.hpp"
#include "io/reports/json.hpp"
#include "io/terminal/progress.hpp"
#include "reports.hpp"
#include "shared_options.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

class ReviewCommand final : public SolvingCommand {
 public:
  int run() override {
    const std::vector<int> moves = read_one_game(words_, common().read);
    Solver solver(common().solver);
    io::ProgressBar progress(ctrl_c_hint);
    Limits limits = stopping_at_ctrl_c(limits_.starting_now());
    limits.on_progress = [&](const SearchResult& now) {
      progress.update("the game's moves", now.nodes);
    };
    const BoardReview game = review(solver, common().read.rules, moves, limits);
    progress.erase();
    print(json_ ? reports::to_json(game, Numbering::one_based) + '\n'
                : text_report(game, wants_colour(stdout)));
    end_if_interrupted();
    return 0;
  }

 private:
  void add_own_options(CLI::App& command) override {
    command.add_option("MOVES", words_, "Such as 4453; - reads standard input")->required();
    command.add_flag("--json", json_, "Print JSON");
    limits_.add_to(command, "for the whole game");
    command.footer("At a limit or at Ctrl-C, it shows the verdicts and bounds that it has proven.");
  }

  [[nodiscard]] bool reads_boards() const override { return false; }

  std::vector<std::string> words_;
  bool json_ = false;
  LimitOptions limits_;
};

}  // namespace

std::unique_ptr<Command> review_command() { return std::make_unique<ReviewCommand>(); }

}  // namespace claimeven::cli
