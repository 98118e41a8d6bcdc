// claimeven analyze: one position, for a person.

#include <algorithm>
#include <iostream>

#include "commands.hpp"
#include "input_file.hpp"
#include "reports.hpp"
#include "shared_options.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

using namespace std::chrono_literals;

/// A status line on standard error: rewritten in place on a terminal, and seldom in a log.
class ProgressLine {
 public:
  void update(const SearchResult& result) {
    if (result.elapsed < next_) return;
    next_ = result.elapsed + (in_place_ ? 0s : 5s);
    const auto legal =
        std::ranges::count_if(result.moves, [](auto move) { return move.has_value(); });
    const auto solved =
        std::ranges::count_if(result.moves, [](auto move) { return move && move->exact(); });
    std::string text = "searching: score " + std::to_string(result.score.lower.value());
    if (!result.score.exact()) text += " to " + std::to_string(result.score.upper.value());
    text += ", " + std::to_string(solved) + " of " + std::to_string(legal) + " moves solved, " +
            std::to_string(result.nodes / 1'000'000) + " M nodes, " +
            std::to_string(result.elapsed / 1s) + " s";
    width_ = std::max(width_, text.size());
    if (in_place_) text.resize(width_, ' ');
    std::cerr << text + (in_place_ ? '\r' : '\n');
  }

  void erase() const {
    if (in_place_ && width_ > 0) std::cerr << std::string(width_, ' ') + '\r';
  }

 private:
  bool in_place_ = is_terminal(stderr);
  std::chrono::nanoseconds next_ = 1s;
  std::size_t width_ = 0;
};

class AnalyzeCommand final : public SolvingCommand {
 public:
  int run() override {
    const Entry entry = read_one_position(words_, {.numbering = common().numbering});
    ProgressLine progress;
    const Limits limits{
        .on_progress = [&](const SearchResult& result) { progress.update(result); }};
    const Analysis analysis =
        Solver(common().solver).analyze(entry.board.to_position(), limits).value();
    progress.erase();
    print(json_ ? json_report(entry, analysis)
                : text_report(entry.board.to_position(), analysis, wants_colour(stdout)));
    return 0;
  }

 private:
  void add_own_options(OptionList& options) override {
    options.add_words("POSITION", words_,
                      "Moves such as 4453, a link or a diagram; - reads standard input; the "
                      "default is the empty board");
    options.add_flag("--json", json_, "Print JSON");
  }

  std::vector<std::string> words_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> analyze_command() { return std::make_unique<AnalyzeCommand>(); }

}  // namespace claimeven::cli
