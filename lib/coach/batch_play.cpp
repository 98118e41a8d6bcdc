#include "coach/batch_play.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "claimeven/detail/play/choose.hpp"
#include "claimeven/detail/rules/quiet.hpp"
#include "claimeven/detail/rules/random_game.hpp"
#include "claimeven/detail/system/threads.hpp"

namespace claimeven::detail {
namespace {

/// More would make a sample quicker, and its positions more alike.
constexpr std::size_t positions_from_a_game = 4;

struct Cancelled {};

/// Limits::cancel would make level 10 prepare a guess, for a move that is never wanted.
int choose_column(Solver& solver, const Board& board, MoveOptions options,
                  const std::atomic<bool>& cancel) {
  options.limits.on_progress = [&cancel](const SearchResult& /*result*/) {
    if (cancel) throw Cancelled{};
  };
  options.limits.on_progress({});
  return choose_move(solver, board, options, /*threads=*/1).column;
}

/// `body(index)` for each index below `size`.
template <class Result, class Body>
std::vector<Result> on_all_threads(const Solver& solver, std::size_t size, const Body& body) {
  std::vector<Result> results(size);
  try {
    parallel_for(size, solver.options().threads,
                 [&](std::size_t index) { results[index] = body(index); });
  } catch (const Cancelled&) {
    return {};
  }
  return results;
}

std::vector<Board> positions_from_game(Solver& solver, const GameSample& sample, std::size_t game,
                                       const std::atomic<bool>& cancel) {
  std::mt19937_64 random(mix(mix(sample.seed) + game));
  const auto any_level = [&] { return sample.levels[random() % sample.levels.size()]; };
  const std::array levels{any_level(), any_level()};
  Board board(sample.rules);
  const int opening_plies = 2 + static_cast<int>(random() % 5);
  const std::vector<int> opening =
      try_random_game(random, board, opening_plies, Style::careful).value_or(std::vector<int>());

  std::vector<Board> found;
  for (int ply = 0, last_ply = std::ranges::max(sample.plies); !board.is_over(); ++ply) {
    if (std::ranges::count(sample.plies, ply) > 0 && (!sample.quiet || is_quiet(board))) {
      found.push_back(board);
    }
    if (ply == last_ply) break;
    const MoveOptions options{.level = levels[ply % 2], .seed = random()};
    board.play(ply < std::ssize(opening) ? opening[ply]
                                         : choose_column(solver, board, options, cancel));
  }
  while (found.size() > positions_from_a_game) {
    found.erase(found.begin() + static_cast<std::ptrdiff_t>(random() % found.size()));
  }
  return found;
}

}  // namespace

std::vector<int> choose_columns(Solver& solver, const MoveBatch& batch,
                                const std::atomic<bool>& cancel, std::atomic<std::size_t>& done) {
  CLAIMEVEN_ASSERT(batch.seeds.size() == batch.boards.size());
  return on_all_threads<int>(solver, batch.boards.size(), [&](std::size_t index) {
    MoveOptions options = batch.options;
    options.seed = batch.seeds[index];
    if (batch.time_for_each) {
      options.limits.deadline = std::chrono::steady_clock::now() + *batch.time_for_each;
    }
    const int column = choose_column(solver, batch.boards[index], options, cancel);
    ++done;
    return column;
  });
}

std::vector<Board> positions_from_games(Solver& solver, const GameSample& sample,
                                        const std::atomic<bool>& cancel) {
  CLAIMEVEN_ASSERT(!sample.levels.empty() && !sample.plies.empty());
  const auto play = [&](std::size_t game) {
    return positions_from_game(solver, sample, game, cancel);
  };
  std::vector<Board> boards;
  for (const auto& some : on_all_threads<std::vector<Board>>(solver, sample.games, play)) {
    boards.insert(boards.end(), some.begin(), some.end());
  }
  return boards;
}

}  // namespace claimeven::detail
