// claimeven review: a game, move by move.

#include "commands.hpp"
#include "input_file.hpp"
#include "reports.hpp"
#include "shared_options.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

class ReviewCommand final : public SolvingCommand {
 public:
  int run() override {
    Solver solver(common().solver);
    const Review game = review(solver, parse_game(position_text(words_), common().numbering));
    print(json_ ? json_report(game) : text_report(game, wants_colour(stdout)));
    return 0;
  }

 private:
  void add_own_options(OptionList& options) override {
    options.add_words("MOVES", words_, "Such as 4453; - reads standard input");
    options.require("MOVES");
    options.add_flag("--json", json_, "Print JSON");
  }

  std::vector<std::string> words_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> review_command() { return std::make_unique<ReviewCommand>(); }

}  // namespace claimeven::cli
