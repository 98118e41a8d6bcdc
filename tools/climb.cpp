// claimeven-climb: looks for the positions that take the most nodes past a book.

#include <CLI/CLI.hpp>
#include <iostream>
#include <queue>
#include <unordered_set>

#include "claimeven/claimeven.hpp"
#include "claimeven/detail/rules/random_game.hpp"
#include "io/sets/position_list.hpp"
#include "io/terminal/program.hpp"
#include "jobs/parallel_loop.hpp"

namespace claimeven::tools {
namespace {

using Moves = std::vector<int>;

/// The moves after one is changed or added, the last is dropped, or two change places.
std::vector<Moves> variations(const Moves& moves) {
  std::vector<Moves> all;
  for (std::size_t at = 0; at <= moves.size(); ++at) {
    for (int column = 0; column < Position::columns; ++column) {
      Moves& changed = all.emplace_back(moves);
      changed.resize(std::max(moves.size(), at + 1));
      changed[at] = column;
    }
  }
  for (std::size_t at = 0; at < moves.size(); ++at) {
    for (std::size_t other = at + 1; other < moves.size(); other += 2) {
      Moves& swapped = all.emplace_back(moves);
      std::swap(swapped[at], swapped[other]);
    }
  }
  if (!moves.empty()) all.emplace_back(moves.begin(), moves.end() - 1);
  return all;
}

struct Trial {
  std::uint64_t nodes;
  Moves moves;

  bool operator<(const Trial& other) const {
    return std::tie(nodes, moves) < std::tie(other.nodes, other.moves);
  }
};

/// A hill climb that forgets nothing: it goes on from the hardest positions that it has not yet
/// varied. So it covers a hill from the top down, and then moves to the next.
class Climb {
 public:
  Climb(Book book, std::uint64_t least) : book_(std::move(book)), least_(least) {}

  /// Takes the moves for the next round, if they are legal and reach a new position. A mirror image
  /// is not new, as it takes a similar number of nodes.
  void propose(const Moves& moves) {
    Position position;
    for (const int column : moves) {
      if (!position.can_play(column)) return;
      position.play(column);
    }
    if (seen_.insert(detail::canonical(position)).second) round_.push_back({0, moves});
  }

  /// Solves what is proposed, and proposes the next. False if nothing is left.
  bool play_round() {
    detail::parallel_loop_with_bar(round_.size(), [&](std::size_t i) { measure(round_[i]); });
    for (Trial& trial : std::exchange(round_, {})) {
      if (trial.nodes >= least_)
        std::cout << to_string(trial.moves, Rules()) << " # " << trial.nodes << " nodes\n";
      worst_ = std::max(worst_, trial);
      if (trial.nodes > 0) open_.push(std::move(trial));
    }
    for (; round_.size() < round_size && !open_.empty(); open_.pop()) {
      for (const Moves& moves : variations(open_.top().moves)) propose(moves);
    }
    return !round_.empty();
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  void report(std::ostream& out) const {
    out << seen_.size() - round_.size() << " positions in " << nodes_ << " nodes; the worst is "
        << to_string(worst_.moves, Rules()) << ", with " << worst_.nodes << '\n';
  }

 private:
  static constexpr std::size_t round_size = 256;

  void measure(Trial& trial) {
    Solver solver({.threads = 1, .book = book_});
    trial.nodes = solver.search(Position::from_columns(trial.moves)).nodes;
    nodes_ += trial.nodes;
  }

  Book book_;
  std::uint64_t least_;
  std::unordered_set<Position> seen_;
  std::vector<Trial> round_;
  std::priority_queue<Trial> open_;
  Trial worst_{};
  std::atomic<std::uint64_t> nodes_ = 0;
};

int run(int argc, char** argv) {
  CLI::App app{
      "Lists hard positions of 7x6, each solved on one thread from an empty table. The same "
      "options give the same list."};
  app.option_defaults()->always_capture_default();
  std::string book_path;
  std::string from;
  std::uint64_t seed = 1;
  std::size_t starts = 1000;
  std::uint64_t budget = 100'000'000;
  std::uint64_t least = 100'000;
  app.add_option("--book", book_path)->required();
  app.add_option("--seed", seed);
  app.add_option("--starts", starts, "Random positions to start from, up to 4 plies past the book")
      ->check(CLI::Range(0, 10'000'000));
  app.add_option("--from", from, "A file of more positions to start from");
  app.add_option("--nodes", budget, "Stop after about so many");
  app.add_option("--least", least, "List the positions that take so many nodes");
  CLI11_PARSE(app, argc, argv);

  const Book book = Book::from_file(book_path);
  if (book.rules() != Rules() || book.depth() > 30) {
    throw std::runtime_error("the book must be for 7x6, and at most 30 plies deep");
  }
  Climb climb(book, least);
  std::mt19937_64 random(seed);
  for (std::size_t i = 0; i < starts; ++i) {
    const MoveList moves =
        detail::random_game(random, book.depth() + 1, book.depth() + 4, detail::Style::careful);
    climb.propose({moves.begin(), moves.end()});
  }
  if (!from.empty()) {
    for (const Board& board : io::read_positions(from, Rules())) climb.propose(board.find_moves());
  }
  while (climb.play_round() && climb.nodes() < budget) std::cout.flush();
  if (!std::cout.flush()) throw std::runtime_error("cannot write the output");
  climb.report(std::cerr);
  return 0;
}

}  // namespace
}  // namespace claimeven::tools

int main(int argc, char** argv) {
  return claimeven::io::run_program("claimeven-climb", claimeven::tools::run, argc, argv);
}
