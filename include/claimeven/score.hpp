// The value of a position under perfect play.
#pragma once

#include <compare>
#include <concepts>
#include <optional>
#include <ostream>

#include "claimeven/position.hpp"

namespace claimeven {

/// The result under perfect play. As an integer it is the weak score.
enum class Outcome { loss = -1, draw = 0, win = 1 };

/// A score for the side to move. 0 is a draw. On the usual board a win is 22 - n, where the
/// winner's nth stone wins, and a loss is the negative of the opponent's win. On any board, a win
/// on ply n is (cells + 2 - n) / 2, rounded down. A move's score is for the player who makes it.
class Score {
 public:
  constexpr Score() = default;
  constexpr explicit Score(int value) : value_(value) {}

  [[nodiscard]] constexpr int value() const { return value_; }

  [[nodiscard]] constexpr Outcome outcome() const {
    if (value_ == 0) return Outcome::draw;
    return value_ > 0 ? Outcome::win : Outcome::loss;
  }

  /// How many more stones both sides play, if this is the score of `position` or of a move in it.
  template <class AnyPosition>
  [[nodiscard]] constexpr int plies_to_end(const AnyPosition& position) const {
    const int empty = position.rules().cells() - position.ply();
    if (value_ == 0) return empty;
    return value_ > 0 ? 2 * ((empty + 1) / 2 - value_) + 1 : 2 * (empty / 2 + value_) + 2;
  }

  /// The N of "wins in N" and "loses in N": how many more stones the winner plays. In a draw, how
  /// many more the side to move plays.
  template <class AnyPosition>
  [[nodiscard]] constexpr int moves_to_end(const AnyPosition& position) const {
    return (plies_to_end(position) + 1) / 2;
  }

  constexpr Score operator-() const { return Score(-value_); }
  constexpr bool operator==(const Score&) const = default;
  constexpr auto operator<=>(const Score&) const = default;  // NOLINT(modernize-use-nullptr)

  /// With plain numbers too, as in `score > 0`.
  constexpr bool operator==(std::signed_integral auto number) const { return value_ == number; }
  constexpr auto operator<=>(std::signed_integral auto number) const { return value_ <=> number; }

  friend std::ostream& operator<<(std::ostream& out, Score score) { return out << score.value_; }

 private:
  int value_ = 0;
};

/// What is proven of a score: lower <= score <= upper.
struct Bounds {
  Score lower;
  Score upper;

  /// The score, if the bounds meet.
  [[nodiscard]] constexpr std::optional<Score> exact() const {
    return lower == upper ? std::optional(lower) : std::nullopt;
  }

  /// The outcome, if the bounds settle it.
  [[nodiscard]] constexpr std::optional<Outcome> outcome() const {
    return lower.outcome() == upper.outcome() ? std::optional(lower.outcome()) : std::nullopt;
  }

  constexpr bool operator==(const Bounds&) const = default;
};

}  // namespace claimeven
