// claimeven solve: a line of text for each position.

#include <iostream>

#include "commands.hpp"
#include "input_file.hpp"
#include "line_printer.hpp"
#include "position_reader.hpp"

namespace claimeven::cli {
namespace {

/// Bounds the memory, however long the input.
constexpr std::size_t most_in_batch = 8192;

/// As in Pascal Pons's solver.
constexpr int unplayable = -1000;

class Formatter {
 public:
  explicit Formatter(const SolveArguments& arguments) : arguments_(arguments) {}

  std::string line(const std::string& moves, const SearchResult& result) {
    std::string text = moves;
    const auto add = [&](auto number) { (text += ' ') += std::to_string(number); };
    if (arguments_.all) {
      for (const std::optional<Bounds>& move : result.moves) add(move ? score(*move) : unplayable);
    } else {
      add(score(result.score));
    }
    if (arguments_.stats) {
      // Many positions take less than a microsecond. Carrying the rest over keeps the sum true.
      unreported_ += result.elapsed;
      const auto whole = std::chrono::floor<std::chrono::microseconds>(unreported_);
      unreported_ -= whole;
      add(result.nodes);
      add(whole.count());
    }
    return text += '\n';
  }

 private:
  [[nodiscard]] int score(Bounds bounds) const {
    return arguments_.weak ? static_cast<int>(bounds.lower.outcome()) : bounds.lower.value();
  }

  const SolveArguments& arguments_;
  std::chrono::nanoseconds unreported_{};
};

}  // namespace

int run_solve(const CommonArguments& common, const SolveArguments& arguments) {
  const InputFile file(arguments.file);
  PositionReader reader(file.buffer(), common.numbering, std::cerr);
  Solver solver(common.solver);
  Formatter formatter(arguments);
  LinePrinter printer;
  const SearchOptions options{.weak = arguments.weak, .every_move = arguments.all};

  // A batch is all that has arrived, so a file keeps every core busy and a dialogue never waits.
  std::vector<Position> positions;
  std::vector<std::string> moves;
  const std::size_t batch_size = arguments.cold ? 1 : most_in_batch;
  do {
    positions.clear();
    moves.clear();
    while (positions.size() < batch_size) {
      std::optional<Entry> entry = reader.next(/*wait=*/positions.empty());
      if (!entry) break;
      positions.push_back(entry->position);
      moves.push_back(std::move(entry->moves));
    }
    if (arguments.cold) solver.clear();
    solver.search_many(positions, options, [&](std::size_t index, const SearchResult& result) {
      printer.add(formatter.line(moves[index], result));
    });
    printer.flush();
  } while (!positions.empty());
  return reader.bad_lines() == 0 ? 0 : 1;
}

}  // namespace claimeven::cli
