// What a solver gives back. Each type is written once, and has a name for Position and for Board.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "claimeven/position.hpp"
#include "claimeven/score.hpp"

namespace claimeven {

/// The score of each column; none for a move that cannot be played.
template <PositionOrBoard P>
using BasicMoveScores = typename P::template ForEachColumn<std::optional<Score>>;
using MoveScores = BasicMoveScores<Position>;
using BoardMoveScores = BasicMoveScores<Board>;

/// What a search has proven, whether or not it came to its end.
template <PositionOrBoard P>
struct BasicSearchResult {
  Bounds score{};

  /// With SearchOptions::every_move, the bounds of each legal move. Without, a Board's is empty.
  typename P::template ForEachColumn<std::optional<Bounds>> moves{};

  /// Whether all that was asked for is proven.
  bool complete = false;

  std::uint64_t nodes = 0;
  std::chrono::nanoseconds elapsed{};

  /// Guesses, with SearchOptions::estimate. For each move whose outcome is not proven, its expected
  /// result from 0 for a loss to 1 for a win. Unless all is proven, the move that looks best.
  typename P::template ForEachColumn<std::optional<double>> estimates{};
  std::optional<int> suggested_move{};
};
using SearchResult = BasicSearchResult<Position>;
using BoardSearchResult = BasicSearchResult<Board>;

template <PositionOrBoard P>
struct BasicAnalysis {
  Score score;
  BasicMoveScores<P> scores;
  typename P::Columns best_moves;            ///< The moves with the top score.
  typename P::Columns result_keeping_moves;  ///< The moves with the best outcome.
  typename P::Moves best_line;               ///< Perfect play by both sides to the end of the game.
};
using Analysis = BasicAnalysis<Position>;
using BoardAnalysis = BasicAnalysis<Board>;

namespace detail {

/// The scores among the bounds of moves.
template <PositionOrBoard P>
BasicMoveScores<P> exact_scores(const BasicSearchResult<P>& result) {
  BasicMoveScores<P> scores;
  if constexpr (std::same_as<P, Board>) scores.resize(result.moves.size());
  for (std::size_t column = 0; column < scores.size(); ++column) {
    if (result.moves[column]) scores[column] = result.moves[column]->exact();
  }
  return scores;
}

}  // namespace detail
}  // namespace claimeven
