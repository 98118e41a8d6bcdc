// The exact solver.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "claimeven/book.hpp"
#include "claimeven/export.h"
#include "claimeven/limits.hpp"
#include "claimeven/position.hpp"
#include "claimeven/results.hpp"
#include "claimeven/score.hpp"

namespace claimeven {

class Solver;

namespace detail {

class Engine;

/// The solver's search for these rules. It must not outlive the solver.
std::shared_ptr<Engine> engine_for(Solver& solver, const Rules& rules);

// The templates that the library exports leave it to their return types to refuse other positions.
// A constraint would be part of the symbol for some compilers, and not for others.
template <PositionOrBoard P>
using ColumnsOf = typename P::Columns;
template <PositionOrBoard P>
using MovesOf = typename P::Moves;

/// The type of position in a vector, an array or a span.
template <class Batch>
using PositionIn = typename decltype(std::span(std::declval<const Batch&>()))::value_type;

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

/// Solves positions exactly, and remembers what it has proven from one call to the next.
///
/// Each call takes a Position or a Board. Early on a large board no proof is in reach, so give
/// limits there. A finished game is an ordinary input: its score is that of the side that would
/// move, and it has no moves. Several threads may call one solver at once, except for clear().
class Solver {
 public:
  Solver() : Solver(SolverOptions{}) {}

  /// Throws Error for a bad option, and std::bad_alloc if the memory is not to be had.
  CLAIMEVEN_API explicit Solver(const SolverOptions& options);

  CLAIMEVEN_API ~Solver();
  CLAIMEVEN_API Solver(Solver&& other) noexcept;
  CLAIMEVEN_API Solver& operator=(Solver&& other) noexcept;

  /// The options in force, with the number of threads and the instruction set filled in.
  [[nodiscard]] CLAIMEVEN_API const SolverOptions& options() const;

  template <PositionOrBoard P = Position>
  Score solve(const P& position) {
    return search(position).score.lower;
  }

  /// The outcome alone, which usually takes less work.
  template <PositionOrBoard P = Position>
  Outcome solve_weak(const P& position) {
    return search(position, {.weak = true}).score.lower.outcome();
  }

  template <PositionOrBoard P = Position>
  BasicMoveScores<P> score_moves(const P& position) {
    return detail::exact_scores(search(position, {.every_move = true}));
  }

  /// One move with the top score, for about the cost of solve(). None in a finished game, or if a
  /// limit stopped the work: choose_move() always has a move. Which of several equal moves comes
  /// back depends on what the solver remembers.
  template <PositionOrBoard P = Position>
  std::optional<int> best_move(const P& position, const Limits& limits = {}) {
    return position.is_over() ? std::nullopt : find_best_move(position, limits);
  }

  /// All moves with the top score.
  template <class P = Position>
  CLAIMEVEN_API detail::ColumnsOf<P> best_moves(const P& position);

  /// Perfect play by both sides to the end of the game.
  template <PositionOrBoard P = Position>
  detail::MovesOf<P> best_line(const P& position) {
    return *best_line(position, {});
  }

  /// None if a limit stopped the work.
  template <class P = Position>
  CLAIMEVEN_API std::optional<detail::MovesOf<P>> best_line(const P& position,
                                                            const Limits& limits);

  template <PositionOrBoard P = Position>
  BasicAnalysis<P> analyze(const P& position) {
    return *analyze(position, {});
  }

  /// None if a limit stopped the work.
  template <class P = Position>
  CLAIMEVEN_API std::optional<BasicAnalysis<P>> analyze(const P& position, const Limits& limits);

  /// The general form of solve(), solve_weak() and score_moves(): it takes limits, and returns the
  /// bounds proven by then.
  template <class P = Position>
  CLAIMEVEN_API BasicSearchResult<P> search(const P& position, const SearchOptions& options = {});

  /// Gets the index of a position in its batch, and the result.
  template <PositionOrBoard P>
  using OnResult = std::function<void(std::size_t, const BasicSearchResult<P>&)>;

  /// The scores of a vector, an array or a span of positions, worked out on all of the solver's
  /// threads. A batch of boards may mix rules.
  template <class Batch = std::span<const Position>>
  std::vector<Score> solve_many(const Batch& positions) {
    std::vector<Score> scores(std::size(positions));
    search_many(positions, {},
                [&](std::size_t index, const auto& result) { scores[index] = result.score.lower; });
    return scores;
  }

  /// The general form of solve_many(). `on_result` gets the results in input order, as soon as it
  /// can, from any thread but never from two at once. An exception from it ends the batch and
  /// reaches the caller.
  template <class Batch = std::span<const Position>>
  void search_many(const Batch& positions, const SearchOptions& options,
                   const OnResult<detail::PositionIn<Batch>>& on_result) {
    search_each<detail::PositionIn<Batch>>(positions, options, on_result);
  }

  /// Forgets all that was proven, and gives the table's memory back to the system.
  CLAIMEVEN_API void clear();

 private:
  friend std::shared_ptr<detail::Engine> detail::engine_for(Solver& solver, const Rules& rules);

  template <class P>
  CLAIMEVEN_API std::optional<int> find_best_move(const P& position, const Limits& limits);
  template <class P>
  CLAIMEVEN_API void search_each(std::span<const P> positions, const SearchOptions& options,
                                 const OnResult<P>& on_result);

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace claimeven
