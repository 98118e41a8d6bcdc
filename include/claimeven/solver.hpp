// The exact solver.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "claimeven/book.hpp"
#include "claimeven/export.h"
#include "claimeven/moves.hpp"
#include "claimeven/position.hpp"
#include "claimeven/score.hpp"

namespace claimeven {

class Solver;

namespace detail {
struct SearchSetup;
SearchSetup setup_for(Solver& solver, const Rules& rules);
}  // namespace detail

/// A build of the search. All give the same scores by the same nodes.
enum class InstructionSet { automatic, portable, avx2, avx512, neon };

/// Whether this build has the instruction set, and this processor runs it.
CLAIMEVEN_API bool is_supported(InstructionSet instruction_set);

CLAIMEVEN_API std::string_view to_string(InstructionSet instruction_set);

struct SolverOptions {
  static constexpr std::size_t max_memory_mib = 262144;
  static constexpr int max_threads = 1024;

  /// The most memory that the table of one board may take, from 1. It is taken only as searches
  /// need it. A solver keeps the table of 7x6 and that of the latest other board.
  std::size_t memory_mib = 128;

  /// Threads for one long search or for a batch; 0 for all cores. With 1, node counts repeat.
  int threads = 0;

  InstructionSet instruction_set = InstructionSet::automatic;

  /// `Book()` for none. It is used only for its own rules.
  Book book = Book::embedded();
};

/// The score of each column; none for a move that cannot be played.
using MoveScores = std::array<std::optional<Score>, Position::columns>;

/// What a search has proven, whether or not it came to its end.
struct SearchResult {
  Bounds score;

  /// With SearchOptions::every_move, the bounds of each legal move.
  std::array<std::optional<Bounds>, Position::columns> moves;

  /// Whether all that was asked for is proven.
  bool complete = false;

  std::uint64_t nodes = 0;
  std::chrono::nanoseconds elapsed{};
};

/// The same two for a Board, with one entry for each of its columns.
using BoardMoveScores = std::vector<std::optional<Score>>;

struct BoardSearchResult {
  Bounds score;
  std::vector<std::optional<Bounds>> moves;  ///< Empty without SearchOptions::every_move.
  bool complete = false;
  std::uint64_t nodes = 0;
  std::chrono::nanoseconds elapsed{};
};

/// When a search stops early, and who hears of its progress. The default sets no limit.
struct Limits {
  std::optional<std::chrono::steady_clock::time_point> deadline{};

  /// For each position. Exact on one thread; each further thread may add a thousand or so.
  std::optional<std::uint64_t> nodes{};

  /// The search stops soon after this is set, by another thread or a signal handler.
  const std::atomic<bool>* cancel = nullptr;

  /// Called about ten times a second, on the thread that called the solver; not in batches. An
  /// exception from it ends the search and reaches the caller. Past seven columns it gets no bounds
  /// of moves.
  std::function<void(const SearchResult&)> on_progress{};
};

struct SearchOptions {
  /// Stop once the outcome is known.
  bool weak = false;

  /// Score each move as well as the position.
  bool every_move = false;

  Limits limits{};
};

struct Analysis {
  Score score;
  MoveScores scores;
  ColumnSet best_moves;            ///< The moves with the top score.
  ColumnSet result_keeping_moves;  ///< The moves with the best outcome.
  MoveList best_line;              ///< Perfect play by both sides to the end of the game.
};

struct BoardAnalysis {
  Score score;
  BoardMoveScores scores;
  BoardColumnSet best_moves;
  BoardColumnSet result_keeping_moves;
  std::vector<int> best_line;
};

/// Solves positions exactly, and remembers what it has proven from one call to the next.
///
/// A finished game is an ordinary input: its score is that of the side that would move, and it has
/// no moves. Several threads may call one solver at once, except for clear().
class CLAIMEVEN_API Solver {
 public:
  Solver();

  /// Throws Error for a bad option, and std::bad_alloc if the memory is not to be had.
  explicit Solver(const SolverOptions& options);

  ~Solver();
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;

  /// The options in force, with the number of threads and the instruction set filled in.
  [[nodiscard]] const SolverOptions& options() const;

  Score solve(const Position& position);

  /// The outcome alone, which usually takes less work.
  Outcome solve_weak(const Position& position);

  MoveScores score_moves(const Position& position);

  /// One move with the top score, for about the cost of solve(). None in a finished game.
  /// Which of several equal moves comes back depends on what the solver remembers.
  std::optional<int> best_move(const Position& position);

  /// All moves with the top score.
  ColumnSet best_moves(const Position& position);

  /// Perfect play by both sides to the end of the game.
  MoveList best_line(const Position& position);

  /// None if a limit stopped the work.
  std::optional<MoveList> best_line(const Position& position, const Limits& limits);

  Analysis analyze(const Position& position);

  /// None if a limit stopped the work.
  std::optional<Analysis> analyze(const Position& position, const Limits& limits);

  /// The general form of solve(), solve_weak() and score_moves(): it takes limits, and returns the
  /// bounds proven by then.
  SearchResult search(const Position& position, const SearchOptions& options = {});

  /// The scores of a batch, worked out on all of the solver's threads.
  std::vector<Score> solve_many(std::span<const Position> positions);

  /// The general form of solve_many(). `on_result` gets each index and result in input order, as
  /// soon as it can, from any thread but never from two at once. An exception from it ends the
  /// batch and reaches the caller.
  void search_many(std::span<const Position> positions, const SearchOptions& options,
                   const std::function<void(std::size_t, const SearchResult&)>& on_result);

  // The same for any board. Early in a large one no proof is in reach, so give limits.
  Score solve(const Board& board);
  Outcome solve_weak(const Board& board);
  BoardMoveScores score_moves(const Board& board);
  std::optional<int> best_move(const Board& board);
  BoardColumnSet best_moves(const Board& board);
  std::vector<int> best_line(const Board& board);
  std::optional<std::vector<int>> best_line(const Board& board, const Limits& limits);
  BoardAnalysis analyze(const Board& board);
  std::optional<BoardAnalysis> analyze(const Board& board, const Limits& limits);
  BoardSearchResult search(const Board& board, const SearchOptions& options = {});

  // A batch may mix rules. These two are templates only so that `{}` means no positions.
  template <class = void>
  std::vector<Score> solve_many(std::span<const Board> boards) {
    return solve_boards(boards);
  }
  template <class = void>
  void search_many(std::span<const Board> boards, const SearchOptions& options,
                   const std::function<void(std::size_t, const BoardSearchResult&)>& on_result) {
    search_boards(boards, options, on_result);
  }

  /// Forgets all that was proven, and gives the table's memory back to the system.
  void clear();

 private:
  friend detail::SearchSetup detail::setup_for(Solver& solver, const Rules& rules);

  std::vector<Score> solve_boards(std::span<const Board> boards);
  void search_boards(std::span<const Board> boards, const SearchOptions& options,
                     const std::function<void(std::size_t, const BoardSearchResult&)>& on_result);

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace claimeven
