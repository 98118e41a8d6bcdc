// Seeded random positions, and the list of them all.

#include <random>

#include "claimeven/all_positions.hpp"
#include "claimeven/detail/rules/quiet.hpp"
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
                                    std::uint64_t seed, const Rules& rules) {
  std::mt19937_64 random(seed);
  std::vector<Board> boards;
  boards.reserve(count);
  while (boards.size() < count) {
    boards.push_back(random_position(random, plies.at(random() % plies.size()), rules));
  }
  return boards;
}

/// The ply that one random game in eight reaches.
int usual_game_length(const Rules& rules) {
  std::mt19937_64 random(0);
  std::array<int, 64> lengths{};
  for (int& length : lengths) {
    Board board(rules);
    while (const auto move = detail::try_random_game(random, board, 1, detail::Style::reckless)) {
      board.play(move->front());
    }
    length = board.ply();
  }
  std::ranges::sort(lengths, std::greater());
  return lengths[lengths.size() / 8];
}

void bind_list(py::module_& module) {
  py::class_<AllPositions>(module, "AllPositions")
      .def(py::init([](int ply, bool finished, bool mirrors, const Rules& rules) {
        return AllPositions(ply, rules, {finished, mirrors, check_signals});
      }))
      .def("__iter__", [](py::object self) { return self; })
      .def("__next__", [](AllPositions& self) {
        if (const std::optional<Board> board = self.next()) return *board;
        throw py::stop_iteration();
      });
}

}  // namespace

void bind_samples(py::module_& module) {
  module.def("random_positions", &random_positions);
  module.def("usual_game_length", &usual_game_length);
  module.def("is_quiet", &detail::is_quiet);
  module.def("rules_or_usual", &to_rules);
  bind_list(module);
}

}  // namespace claimeven::python
