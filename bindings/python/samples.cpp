// Seeded random positions.

#include <random>

#include "claimeven/detail/rules/random_game.hpp"
#include "module.hpp"

namespace claimeven::python {
namespace {

/// With lines of three, no game may last as long as is asked.
constexpr int most_tries = 100'000;

Board random_position(std::mt19937_64& random, int ply, const Rules& rules) {
  random.discard(1);  // As random_game() does, so that a seed gives the same games here.
  for (int tries = 0; tries < most_tries; ++tries) {
    check_signals();
    const auto moves = detail::try_random_game(random, Board(rules), ply, detail::Style::reckless);
    if (moves) return Board::from_columns(*moves, rules);
  }
  throw Error(ErrorCode::bad_option, "random games on " + to_string(rules) +
                                         " do not last until ply " + std::to_string(ply));
}

std::vector<Board> random_positions(const std::vector<int>& plies, std::size_t count,
                                    std::uint64_t seed, py::handle given_rules) {
  const Rules rules = to_rules(given_rules);
  std::mt19937_64 random(seed);
  std::vector<Board> boards;
  boards.reserve(count);
  while (boards.size() < count) {
    boards.push_back(random_position(random, plies.at(random() % plies.size()), rules));
  }
  return boards;
}

}  // namespace

void bind_samples(py::module_& module) {
  module.def("random_positions", &random_positions, py::arg("plies"), py::arg("count"),
             py::arg("seed"), py::arg("rules") = py::none());
}

}  // namespace claimeven::python
