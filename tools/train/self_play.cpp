#include "self_play.hpp"

#include <algorithm>
#include <random>

#include "claimeven/detail/rules/random_game.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "claimeven/detail/solver/guess.hpp"
#include "jobs/parallel_loop.hpp"

namespace claimeven::train {
namespace {

using namespace detail;

/// The exact search gets so many nodes for each position with so few empty cells.
constexpr std::uint64_t proving_nodes = 1500;
constexpr int proving_empties = 28;

/// Out of 100: how much of a position's label is the label of the position after the best move.
constexpr int later_share = 75;

/// A result past this is all but decided, and needs fewer looks.
constexpr int decided = certain / 100 * 98;

struct Turn {
  Board board;
  std::array<Guess, Rules::max_columns> guesses{};
  int result = 0;
  bool exact = false;
  bool played_best = false;
};

class SelfPlay {
 public:
  SelfPlay(const SelfPlayOptions& options, std::size_t game)
      : options_(options),
        random_(mix(mix(options.seed) + game)),
        board_(options.boards[game % options.boards.size()]),
        lenient_(random_() % 2 == 0) {}

  std::vector<LabelledColumn> run() {
    const int most_plies = random_() % 4 == 0 ? board_.rules().cells() / 4 : 6;
    for (const int column : random_game(random_, 0, most_plies, Style::careful, board_)) {
      board_.play(column);
    }
    if (is_decided()) return {};
    const std::unique_ptr<Engine> engine = make_engine(board_.rules(), 256 << 10);
    GuessTree tree({engine->network().layers, options_.weights.data()}, board_);
    while (!is_decided() && !has_plain_win(board_)) {
      const Game<AnyGeometry> game = game_of(board_);
      const auto safe = columns_of<BoardColumnSet>(game.g, game.safe_moves());
      board_.play(safe.size() == 1 ? *safe.begin() : take_turn(tree, *engine, safe));
    }
    pass_results_back();
    return labelled();
  }

 private:
  [[nodiscard]] bool is_decided() const { return range_without_search(board_).is_exact(); }

  int take_turn(GuessTree& tree, Engine& engine, BoardColumnSet safe) {
    Turn& turn = turns_.emplace_back(Turn{board_});
    tree.move_root(board_);
    const bool late = board_.rules().cells() - board_.ply() <= proving_empties;
    ProverOptions with_book;
    with_book.book = BookProbe(options_.book, board_.rules());
    Prover prover(engine, with_book);
    prover.limit_nodes(late ? proving_nodes : 0);
    Driver driver(prover, board_);
    turn.exact = driver.solve(/*weak=*/true);

    for (const int column : safe) {
      if (tree.guess(column).looks == 0) tree.look_at(column);
    }
    const auto best_move = [&] {
      return *std::ranges::max_element(safe, {}, [&](int column) { return tree.trust(column); });
    };
    for (int look = 0; look < options_.looks && tree.look(); ++look) {
      if (look != options_.looks / 4) continue;
      const int result = tree.guess(best_move()).result;
      if (turn.exact || std::max(result, certain - result) > decided) break;
    }
    if (turn.exact) driver.solve_moves(/*weak=*/true);
    for (const int column : safe) tree.learn(column, driver.move_range(column));
    for (const int column : safe) turn.guesses[column] = tree.guess(column);

    const int best = best_move();
    turn.result = turn.exact ? result_of(driver.range().lower) : turn.guesses[best].result;
    const int column = choose(turn, safe, best);
    turn.played_best = turn.guesses[column].result >= turn.guesses[best].result - certain / 50;
    return column;
  }

  /// Mostly the best move. Others bring positions that the search must judge and would not play.
  int choose(const Turn& turn, BoardColumnSet safe, int best) {
    const std::uint64_t draw = random_() % 100;
    const auto least = [&](const auto& cost) {
      std::array<std::int64_t, Rules::max_columns> costs{};
      for (const int column : safe) costs[column] = cost(turn.guesses[column].result);
      return *std::ranges::min_element(safe, {}, [&](int column) { return costs[column]; });
    };
    const auto noise = [&](int most) { return static_cast<int>(random_() % most); };
    // A game that is open again teaches more than one that is won.
    if (lenient_ && turn.result > certain / 10 * 9 && draw < 35) {
      return least([&](int result) { return std::abs(result - certain / 2) + noise(certain / 8); });
    }
    if (draw >= 96) return least([&](int /*result*/) { return noise(certain); });
    if (draw >= 80) return least([&](int result) { return noise(certain / 4) - result; });
    return best;
  }

  /// Temporal differences: what was found later counts, as far back as the best moves were played.
  void pass_results_back() {
    Player later_mover = board_.to_move();
    int later = is_decided() ? result_of(range_without_search(board_).lower) : certain;
    for (std::size_t index = turns_.size(); index-- > 0;) {
      Turn& turn = turns_[index];
      if (turn.board.to_move() != later_mover) later = certain - later;
      if (turn.played_best && !turn.exact) {
        turn.result += (later - turn.result) * later_share / 100;
      }
      later = turn.result;
      later_mover = turn.board.to_move();
    }
  }

  [[nodiscard]] std::vector<LabelledColumn> labelled() const {
    const auto narrow = [](std::int64_t number) {
      return static_cast<std::uint16_t>(std::min<std::int64_t>(number, 65'535));
    };
    std::vector<LabelledColumn> columns;
    const AnyGeometry& g = geometry_of(board_.rules());
    for (const Turn& turn : turns_) {
      if (options_.held_out.contains(turn.board)) continue;
      const network::Inputs inputs = network::inputs_of(g, Unchecked::stones(turn.board));
      const network::Inputs image = network::inputs_of(g, Unchecked::stones(turn.board.mirrored()));
      for (int column = 0; column < g.columns; ++column) {
        columns.push_back({inputs.of_column[column], image.of_column[g.columns - 1 - column],
                           narrow(turn.result), narrow(turn.guesses[column].result),
                           narrow(turn.guesses[column].looks), static_cast<std::uint8_t>(g.columns),
                           static_cast<std::uint8_t>(turn.exact)});
      }
    }
    return columns;
  }

  const SelfPlayOptions& options_;
  std::mt19937_64 random_;
  Board board_;
  bool lenient_;  ///< Whether the side that is winning gives its lead away at times.
  std::vector<Turn> turns_;
};

}  // namespace

std::vector<LabelledColumn> play_games(const SelfPlayOptions& options) {
  std::vector<std::vector<LabelledColumn>> by_game(static_cast<std::size_t>(options.games));
  parallel_loop(by_game.size(), 0,
                [&](std::size_t game) { by_game[game] = SelfPlay(options, game).run(); });
  std::vector<LabelledColumn> columns;
  for (const std::vector<LabelledColumn>& some : by_game) {
    columns.insert(columns.end(), some.begin(), some.end());
  }
  return columns;
}

}  // namespace claimeven::train
