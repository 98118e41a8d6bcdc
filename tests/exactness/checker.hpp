// Holds every part of the search against brute force, on any board.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "claimeven/rules.hpp"

namespace claimeven::testing {

/// Which code a board is run through.
enum class Family {
  own,   ///< That which the solver picks.
  wide,  ///< Two words, with columns so far apart that a small board straddles both.
  any,   ///< The same with the line's length read at run time.
};

class Checker {
 public:
  /// It says which instruction sets it leaves out, as this processor does not run them.
  static std::unique_ptr<Checker> make(const Rules& rules, Family family = Family::own);

  virtual ~Checker() = default;

  /// Scores by full minimax, and checks, each position that can follow `moves`.
  virtual int check_all_after(const std::vector<int>& moves) = 0;

  /// The same below random positions, until `positions` have been checked.
  virtual void check_endings(int empty_cells, std::size_t positions) = 0;

  /// Checks single random positions with so many empty cells, scored by plain alpha-beta.
  virtual void check_samples(int fewest_empty, int most_empty, int samples) = 0;

  [[nodiscard]] virtual std::size_t checked() const = 0;

  /// The follow-up rules that have had no part in any bound, and "shared key" if no key has stood
  /// for several positions.
  [[nodiscard]] virtual std::set<std::string> unused_rules() const = 0;
};

}  // namespace claimeven::testing
