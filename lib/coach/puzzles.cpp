#include "claimeven/puzzles.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <string>
#include <unordered_set>

#include "claimeven/detail/play/lower_levels.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "coach/only_move.hpp"

namespace claimeven {
namespace {

using namespace detail;

/// The players are of these levels: they block and plan, and still leave chances.
constexpr int weakest_level = 3;
constexpr int strongest_level = 6;

/// The N of "wins in N" where none is asked for.
constexpr int usual_fewest_moves = 2;
constexpr int usual_most_moves = 8;

/// The search ends after this many games in a row without a new puzzle.
constexpr int patience_in_games = 3000;

/// On 7x6 a puzzle has this many stones if its N leaves room, as earlier ones are slow to prove
/// without the book.
constexpr int opening_plies = 8;

/// On other boards each move and each position gets this many nodes, and the search also ends after
/// so many without a new puzzle.
constexpr std::uint64_t nodes_per_position = 50'000;
constexpr std::uint64_t patience_in_nodes = 50'000'000;

void check(const PuzzleOptions& options) {
  if (options.count < 0 || options.count > PuzzleOptions::max_count) {
    throw Error(ErrorCode::bad_option, "the count of puzzles must be 0 to " +
                                           std::to_string(PuzzleOptions::max_count) + ", not " +
                                           std::to_string(options.count));
  }
  if (options.kind != PuzzleKind::win && options.kind != PuzzleKind::save) {
    throw Error(ErrorCode::bad_option, "the kind of puzzle must be win or save");
  }
  const int longest = (options.rules.cells() + 1) / 2;
  if (options.wins_in && (*options.wins_in < 1 || *options.wins_in > longest)) {
    throw Error(ErrorCode::bad_option, "a win on " + to_string(options.rules) + " takes 1 to " +
                                           std::to_string(longest) + " moves, not " +
                                           std::to_string(*options.wins_in));
  }
}

/// Plays one seeded game after another, and takes at most one puzzle from each.
class PuzzleMaker {
 public:
  PuzzleMaker(Solver& solver, const PuzzleOptions& options)
      : options_(options),
        shape_{options.kind, options.wins_in.value_or(usual_fewest_moves),
               options.wins_in.value_or(usual_most_moves)},
        prover_(prover_for(solver, options.rules, options.limits)) {}

  std::vector<Puzzle> make() {
    std::vector<Puzzle> puzzles;
    int idle_games = 0;
    std::uint64_t nodes_at_last_find = 0;
    for (std::uint64_t game = 0; std::ssize(puzzles) < options_.count; ++game) {
      std::optional<Puzzle> puzzle = puzzle_from(mix(mix(options_.seed) + game));
      // A limit may have hidden the puzzle that this game really gives.
      if (is_interrupted(options_.limits) || prover_.nodes() >= node_limit()) break;
      if (puzzle) {
        puzzles.push_back(std::move(*puzzle));
        idle_games = 0;
        nodes_at_last_find = prover_.nodes();
      } else if (++idle_games == patience_in_games ||
                 (!is_standard() && prover_.nodes() - nodes_at_last_find > patience_in_nodes)) {
        break;
      }
      // By itself the prover reports only from within long searches, and most of these are short.
      prover_.report_progress();
    }
    return puzzles;
  }

 private:
  [[nodiscard]] bool is_standard() const { return options_.rules == Rules(); }
  [[nodiscard]] std::uint64_t node_limit() const {
    return options_.limits.nodes.value_or(unlimited);
  }

  Prover& prover_for_one_position() {
    if (!is_standard()) {
      prover_.limit_nodes(std::min(node_limit(), prover_.nodes() + nodes_per_position));
    }
    return prover_;
  }

  std::vector<int> play_game(std::uint64_t seed) {
    const auto level_of = [&](Player player) {
      const std::uint64_t choice = mix(seed + static_cast<std::uint64_t>(player));
      return weakest_level + static_cast<int>(choice % (strongest_level - weakest_level + 1));
    };
    std::vector<int> moves;
    for (Board board(options_.rules); !board.is_over(); board.play(moves.back())) {
      Driver<Board> driver(prover_for_one_position(), board);
      moves.push_back(pick_by_sight(prover_, driver, {level_of(board.to_move()), seed}).column);
    }
    return moves;
  }

  [[nodiscard]] int earliest_ply() const {
    const int room = options_.rules.cells() - 2 * shape_.most_moves;
    return is_standard() && room >= 2 * opening_plies ? opening_plies : 0;
  }

  std::optional<Puzzle> puzzle_from(std::uint64_t seed) {
    const std::vector<int> moves = play_game(seed);
    std::vector<int> plies;
    for (int ply = earliest_ply(); ply < std::ssize(moves); ++ply) plies.push_back(ply);
    std::ranges::sort(plies, {}, [&](int ply) { return mix(mix(seed) + ply); });
    for (const int ply : plies) {
      const std::span<const int> before = std::span(moves).first(ply);
      const Board board = Board::from_columns(before, options_.rules);
      if (taken_.contains(canonical(board))) continue;
      std::optional<Puzzle> puzzle = as_puzzle(prover_for_one_position(), board, shape_);
      if (!puzzle) continue;
      puzzle->moves.assign(before.begin(), before.end());
      taken_.insert(canonical(board));
      return puzzle;
    }
    return std::nullopt;
  }

  const PuzzleOptions& options_;
  PuzzleShape shape_;
  Prover prover_;
  std::unordered_set<Board> taken_;
};

}  // namespace

std::string_view to_string(PuzzleKind kind) {
  constexpr std::array<std::string_view, 2> names{"win", "save"};
  const auto index = static_cast<std::size_t>(kind);
  return index < names.size() ? names[index] : "unknown";
}

std::string_view to_string(PuzzleTheme theme) {
  constexpr std::array<std::string_view, 6> names{"win_at_once",      "block",      "double_threat",
                                                  "forcing_sequence", "quiet_move", "zugzwang"};
  const auto index = static_cast<std::size_t>(theme);
  return index < names.size() ? names[index] : "unknown";
}

std::vector<Puzzle> make_puzzles(Solver& solver, const PuzzleOptions& options) {
  check(options);
  if (options.rules == Rules()) return PuzzleMaker(solver, options).make();
  // Which positions fit the budget depends on the table, so that must be the same for everyone.
  Solver fresh({.memory_mib = 16,
                .threads = 1,
                .instruction_set = solver.options().instruction_set,
                .book = {}});
  return PuzzleMaker(fresh, options).make();
}

}  // namespace claimeven
