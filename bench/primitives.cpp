// The cost of single operations.

#include <benchmark/benchmark.h>

#include "claimeven/claimeven.hpp"
#include "claimeven/detail/rules/random_game.hpp"
#include "claimeven/detail/search/node.hpp"
#include "claimeven/detail/search/table.hpp"

namespace claimeven {
namespace {

struct Game {
  Position position;
  std::string text;
};

/// Times `operation` over middle games, enough of them to defeat the branch predictor.
template <class Operation>
void over_games(benchmark::State& state, Operation operation) {
  constexpr std::size_t size = 16384;
  static const std::vector<Game> games = [] {
    std::mt19937_64 random(1);
    std::vector<Game> made;
    while (made.size() < size) {
      const MoveList moves = detail::random_game(random, 10, 30, detail::Style::careful);
      made.push_back({Position::from_columns(moves), to_string(moves)});
    }
    return made;
  }();
  std::size_t index = 0;
  for ([[maybe_unused]] auto iteration : state)
    benchmark::DoNotOptimize(operation(games[index++ % size]));
}

BENCHMARK_CAPTURE(over_games, legal_moves,
                  [](const Game& game) { return game.position.legal_moves(); });
BENCHMARK_CAPTURE(over_games, play, [](const Game& game) {
  return game.position.after(*game.position.legal_moves().begin());
});
BENCHMARK_CAPTURE(over_games, result, [](const Game& game) { return game.position.result(); });
BENCHMARK_CAPTURE(over_games, safe_moves, [](const Game& game) {
  return detail::make_node(detail::standard_geometry, detail::Unchecked::stones(game.position));
});
BENCHMARK_CAPTURE(over_games, mirror, [](const Game& game) { return game.position.mirrored(); });
BENCHMARK_CAPTURE(over_games, hash, [](const Game& game) { return game.position.hash(); });
BENCHMARK_CAPTURE(over_games, parse,
                  [](const Game& game) { return Position::from_moves(game.text); });
BENCHMARK_CAPTURE(over_games, find_moves,
                  [](const Game& game) { return game.position.find_moves(); });

void table_find_and_store(benchmark::State& state) {
  detail::Table<Bitboard> table(static_cast<std::size_t>(state.range(0)) << 20);
  table.begin_to_make_room(std::numeric_limits<std::uint64_t>::max());
  while (table.move_some_entries()) {
  }
  detail::Key<Bitboard> key{1, 1, 20};
  for ([[maybe_unused]] auto iteration : state) {
    ++key.mover;
    benchmark::DoNotOptimize(table.find(key, key.hash()));
    table.store(key, key.hash(), {0, 0}, 1);
  }
}
BENCHMARK(table_find_and_store)->ArgName("MiB")->Arg(1)->Arg(128);

void create_solver(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(Solver());
}
BENCHMARK(create_solver);

}  // namespace
}  // namespace claimeven
