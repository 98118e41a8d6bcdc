#include "outcomes.hpp"

#include <random>
#include <set>

#include "claimeven/detail/rules/random_game.hpp"
#include "claimeven/detail/search/model.hpp"
#include "claimeven/detail/search/node.hpp"
#include "claimeven/detail/solver/quick_range.hpp"
#include "claimeven/solver.hpp"
#include "jobs/parallel_loop.hpp"

namespace claimeven::train {
namespace {

using namespace detail;

constexpr int last_start = 13;

std::vector<Sample> follow_game(Solver& solver, int last_ply, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  auto position = Position::from_columns(
      detail::random_game(random, 0, std::min(last_start, last_ply), detail::Style::careful));
  std::vector<Sample> samples;
  while (position.ply() <= last_ply && !is_settled(range_without_search(position), false)) {
    const Node node = make_node(standard_geometry, Unchecked::stones(position));
    const SearchResult result = solver.search(position, {.weak = true, .every_move = true});
    const bool careless = random() % 3 == 0;
    Sample& sample =
        samples.emplace_back(Sample{{node.mover, node.other}, {}, model::judge_target, {}});
    std::size_t child = 0;
    MoveList choices;
    for (Bitboard moves = node.moves; moves != 0; moves &= moves - 1) {
      const Outcome outcome =
          result.moves[column_of(standard_geometry, moves)].value().lower.outcome();
      sample.labels[child++] = 2 + static_cast<int>(outcome);
      if (careless || outcome == result.score.lower.outcome())
        choices.push_back(column_of(standard_geometry, moves));
    }
    position.play(choices[static_cast<int>(random() % static_cast<unsigned>(choices.size()))]);
  }
  return samples;
}

}  // namespace

std::vector<Sample> draw_outcomes(const OutcomeOptions& options) {
  Solver solver({.memory_mib = 1024, .threads = 1, .book = options.book});
  std::vector<std::vector<Sample>> by_game(static_cast<std::size_t>(options.games));
  detail::parallel_loop_with_bar(by_game.size(), [&](std::size_t game) {
    by_game[game] = follow_game(solver, options.last_ply, (options.seed << 32) + game);
  });
  std::vector<Sample> samples;
  std::set<std::pair<Bitboard, Bitboard>> seen;
  for (const std::vector<Sample>& game : by_game) {
    for (const Sample& sample : game) {
      if (seen.emplace(sample.stones.mover.low, sample.stones.other.low).second)
        samples.push_back(sample);
    }
  }
  return samples;
}

}  // namespace claimeven::train
