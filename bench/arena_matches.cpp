// Games on any board, where no score can be proven and so results alone count.

#include <dlfcn.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <numeric>
#include <set>

#include "arena.hpp"
#include "claimeven.h"
#include "claimeven/claimeven.hpp"
#include "claimeven/detail/rules/random_game.hpp"
#include "monte_carlo.hpp"

namespace claimeven::arena {
namespace {

using Clock = std::chrono::steady_clock;

/// Gets the moves so far, and a seed.
using Mover = std::function<int(const Board&, const std::vector<int>&, std::uint64_t)>;

/// The result for `ours`, which plays first in even games. Each pair of games has one opening.
double play_game(const Series& series, std::size_t game, const Rules& rules, int opening_plies,
                 const Mover& ours, const Mover& theirs) {
  std::mt19937_64 random = series.random_for(game / 2);
  std::vector<int> moves = detail::random_game(random, opening_plies, opening_plies,
                                               detail::Style::careful, Board(rules));
  random.seed(random() + game);
  Board board = Board::from_columns(moves, rules);
  while (!board.is_over()) {
    const Mover& mover = moves.size() % 2 == game % 2 ? ours : theirs;
    board.play(moves.emplace_back(mover(board, moves, random())));
  }
  return board.result() == GameResult::draw ? 0.5 : (moves.size() % 2 != game % 2 ? 1 : 0);
}

double mean_of(const std::vector<double>& results) {
  return std::reduce(results.begin(), results.end()) / static_cast<double>(results.size());
}

/// With a solver of its own, as what fits a limit depends on the table.
Mover level_mover(const MoveOptions& options,
                  const std::function<void(const MoveChoice&, double milliseconds)>& watch = {}) {
  const auto solver = std::make_shared<Solver>(SolverOptions{.threads = 1});
  return [=](const Board& board, const std::vector<int>& /*moves*/, std::uint64_t seed) {
    MoveOptions seeded = options;
    seeded.seed = seed;
    const double start = milliseconds_of_thread();
    const MoveChoice choice = choose_move(*solver, board, seeded);
    if (watch) watch(choice, milliseconds_of_thread() - start);
    return choice.column;
  };
}

bool board_ladder(const Series& series, const Rules& rules, int top) {
  std::puts("| level | score against the level below | slowest move, ms of CPU time |");
  bool graded = true;
  for (int level = 2; level <= top; ++level) {
    std::vector<double> slowest(series.games);
    const double score = mean_of(series.each_game([&](std::size_t game) {
      const auto watch = [&](const MoveChoice& /*choice*/, double milliseconds) {
        slowest[game] = std::max(slowest[game], milliseconds);
      };
      return play_game(series, game, rules, 0, level_mover({.level = level}, watch),
                       level_mover({.level = level - 1}));
    }));
    std::printf("| %d | %.0f%% | %.1f |\n", level, 100 * score, std::ranges::max(slowest));
    graded = graded && score >= 0.6 && (score <= 0.8 || level == MoveOptions::max_level) &&
             (level > 8 || std::ranges::max(slowest) <= 16);
  }
  return graded;
}

/// How often each level stops a threat, and a move that would make two.
bool misses(const Series& series, const Rules& rules) {
  Solver solver({.memory_mib = 16, .threads = 1});
  const auto loses_within = [&](const Board& board, int column, int stones) {
    const Board next = board.after(column);
    const Bounds reply = solver.search(next, {.limits = {.nodes = 200}}).score;
    return reply.lower.outcome() == Outcome::win && reply.lower.moves_to_end(next) <= stones;
  };
  std::array<std::vector<Board>, 2> dangers;
  for (std::mt19937_64 random(series.seed); dangers[1].size() < series.games;) {
    const Board board = Board::from_columns(
        detail::random_game(random, 3, 12, detail::Style::careful, Board(rules)), rules);
    const auto losing = [&](int stones) {
      return std::ranges::count_if(board.legal_moves(),
                                   [&](int column) { return loses_within(board, column, stones); });
    };
    const int moves = board.legal_moves().size();
    if (losing(1) == moves - 1) dangers[0].push_back(board);
    if (losing(1) == 0 && 2 * losing(2) >= moves && losing(2) < moves) dangers[1].push_back(board);
  }
  std::puts("| level | blocks a threat | stops an open two |");
  std::array<double, 2> below{};
  bool gradual = true;
  for (int level = 1; level < MoveOptions::max_level; ++level) {
    std::printf("| %d |", level);
    for (const int kind : {0, 1}) {
      std::vector<double> stopped;
      for (const Board& board : dangers[kind]) {
        const int column =
            choose_move(solver, board, {.level = level, .seed = stopped.size()}).column;
        stopped.push_back(loses_within(board, column, kind + 1) ? 0 : 1);
      }
      const double share = mean_of(stopped);
      std::printf(" %.0f%% |", 100 * share);
      gradual = gradual && (level == 1 || share - below[kind] <= 0.35);
      below[kind] = share;
    }
    std::puts("");
  }
  return gradual;
}

/// Level 10 of another build's shared library.
Mover library_mover(const std::string& path, const Rules& rules, int milliseconds) {
  void* const library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) throw std::runtime_error("cannot load " + path);
  const auto find = [=]<class Function>(Function* /*ours*/, const char* name) {
    void* const address = dlsym(library, name);
    if (address == nullptr) throw std::runtime_error(path + " lacks " + name);
    return reinterpret_cast<Function*>(address);
  };
  const auto check = [=](claimeven_status status) {
    if (status != CLAIMEVEN_OK) throw std::runtime_error("a call of " + path + " failed");
  };
#define THEIRS(name) find(static_cast<decltype(&claimeven_##name)>(nullptr), "claimeven_" #name)
  auto options = CLAIMEVEN_INIT(claimeven_solver_options);
  options.threads = 1;
  claimeven_solver* created = nullptr;
  check(THEIRS(solver_new)(&options, &created, nullptr));
  const std::shared_ptr<claimeven_solver> solver(created, THEIRS(solver_free));
  return [=](const Board& /*board*/, const std::vector<int>& moves, std::uint64_t seed) {
    const claimeven_rules size{sizeof size, rules.columns(), rules.rows(), rules.connect()};
    claimeven_position* position = nullptr;
    check(THEIRS(board_from_columns)(&size, moves.data(), moves.size(), &position, nullptr));
    auto seeded = CLAIMEVEN_INIT(claimeven_move_options);
    seeded.seed = seed;
    auto limits = CLAIMEVEN_INIT(claimeven_limits);
    limits.milliseconds = milliseconds;
    auto move = CLAIMEVEN_INIT(claimeven_move);
    check(THEIRS(choose_move)(solver.get(), position, &seeded, &limits, &move, nullptr));
    THEIRS(position_free)(position);
    return move.column;
  };
#undef THEIRS
}

struct MatchOptions {
  int milliseconds = 10;
  int opening_plies = 2;
  std::string library;
};

/// Without a book, so that it measures the network and the search alone.
bool match(const Series& series, const Rules& rules, const MatchOptions& options) {
  const auto deadline = [&] {
    return Clock::now() + std::chrono::milliseconds(options.milliseconds);
  };
  const std::vector<double> results = series.each_game([&](std::size_t game) {
    Solver solver({.threads = 1, .book = {}});
    const Mover ours = [&](const Board& board, const std::vector<int>& /*moves*/,
                           std::uint64_t seed) {
      return choose_move(solver, board, {.seed = seed, .limits = {.deadline = deadline()}}).column;
    };
    const Mover plain = [&](const Board& board, const std::vector<int>& /*moves*/,
                            std::uint64_t seed) {
      return monte_carlo_move(board, seed, deadline());
    };
    return play_game(series, game, rules, options.opening_plies, ours,
                     options.library.empty()
                         ? plain
                         : library_mover(options.library, rules, options.milliseconds));
  });
  std::printf("%.1f%%: %td won, %td drawn, %td lost\n", 100 * mean_of(results),
              std::ranges::count(results, 1.0), std::ranges::count(results, 0.5),
              std::ranges::count(results, 0.0));
  return mean_of(results) >= (options.library.empty() ? 0.9 : 0.75);
}

/// Level 10 with the default budget, against each level in turn. Each game starts an empty table.
bool follow_strategy(const Series& series, const Rules& rules, bool second, bool draws) {
  struct Played {
    double result = 0;
    int moves = 0;
    int unproven = 0;
    std::vector<int> game;
  };
  const std::vector<Played> games = series.each_game([&](std::size_t game) {
    Played played;
    const auto watch = [&](const MoveChoice& choice, double /*milliseconds*/) {
      ++played.moves;
      played.unproven += choice.move_score.lower.value() < (draws ? 0 : 1) ? 1 : 0;
    };
    // Every other game is against the strongest defence that is quick.
    const int level = game % 2 == 0 ? MoveOptions::max_level : 1 + static_cast<int>(game / 2 % 9);
    const Mover other = level_mover({.level = level, .limits = {.nodes = 30'000}, .vary = true});
    const Mover noted = [&](const Board& board, const std::vector<int>& moves, std::uint64_t seed) {
      played.game = moves;
      const bool strays = moves.size() < 4 && seed % 3 == 0;
      return strays ? static_cast<int>(seed / 3 % rules.columns()) : other(board, moves, seed);
    };
    played.result =
        play_game(series, 2 * game + (second ? 1 : 0), rules, 0, level_mover({}, watch), noted);
    return played;
  });
  std::set<std::vector<int>> distinct;
  std::array<int, 3> results{};
  Played total;
  for (const Played& played : games) {
    ++results.at(static_cast<std::size_t>(2 * played.result));
    total.moves += played.moves;
    total.unproven += played.unproven;
    distinct.insert(played.game);
  }
  std::printf("%d won, %d drawn, %d lost, in %zu different games; %d of %d moves unproven\n",
              results[2], results[1], results[0], distinct.size(), total.unproven, total.moves);
  return total.unproven == 0 && results[0] == 0 && (draws || results[1] == 0);
}

}  // namespace

void add_matches(CLI::App& app, const Series& series, bool& good) {
  static int top = MoveOptions::max_level - 1;
  add_board_command(app, "board", "Each level scores 60 to 80% against the one below", good,
                    [&](const Rules& rules) { return board_ladder(series, rules, top); })
      .add_option("--top", top, "The highest level")
      ->check(CLI::Range(2, MoveOptions::max_level));
  add_board_command(app, "misses", "Misses fade gradually from level to level", good,
                    [&](const Rules& rules) { return misses(series, rules); });

  static MatchOptions options;
  CLI::App& matching =
      add_board_command(app, "match", "Level 10 scores 90% against Monte Carlo, in equal time",
                        good, [&](const Rules& rules) { return match(series, rules, options); });
  matching.add_option("--ms", options.milliseconds, "For each move")->check(CLI::PositiveNumber);
  matching.add_option("--plies", options.opening_plies, "Of each random opening")
      ->check(CLI::Range(0, 8));
  matching.add_option("--library", options.library,
                      "Or 75% against level 10 of this libclaimeven.so");

  static bool second = false;
  static bool draws = false;
  CLI::App& following = add_board_command(
      app, "strategy", "Level 10 wins every game, with every move proven", good,
      [&](const Rules& rules) { return follow_strategy(series, rules, second, draws); });
  following.add_flag("--second", second, "It plays second");
  following.add_flag("--draws", draws, "A draw is enough");
}

}  // namespace claimeven::arena
