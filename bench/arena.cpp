// claimeven-arena: seeded games that measure the levels. docs/playing.md has the results.

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <numeric>
#include <random>
#include <set>

#include "arena.hpp"
#include "claimeven/claimeven.hpp"
#include "claimeven/detail/rules/random_game.hpp"
#include "io/sets/sets.hpp"
#include "io/terminal/program.hpp"

namespace claimeven::arena {
namespace {

/// Plays any legal move.
constexpr int random_level = 0;

struct Record {
  int outcome = 0;  ///< For the side that moved first from the starting position.

  /// For that side and the other: its moves in positions that were not lost, and those among them
  /// that gave the result away.
  std::array<int, 2> chances{};
  std::array<int, 2> errors{};
};

struct TimedMove {
  std::string before;
  std::uint64_t nodes;
  double milliseconds;
};

/// On 7x6, where every move can be judged.
class Arena : public Series {
 public:
  /// Each level against the one below, sides alternating.
  bool ladder() {
    std::array<Record, MoveOptions::max_level + 1> totals{};
    std::array<double, MoveOptions::max_level + 1> scores{};
    for (int level = 2; level <= MoveOptions::max_level; ++level) {
      const std::vector<Record> records = each_game([&](std::size_t game) {
        return play({}, in_turn({{.level = level}, {.level = level - 1}}, game), game);
      });
      scores[level] = score_of_starter(records);
      for (std::size_t game = 0; game < games; ++game) {
        const Record& record = records[game];
        for (const int below : {0, 1}) {
          totals[level - below].chances[0] += record.chances[(game + below) % 2];
          totals[level - below].errors[0] += record.errors[(game + below) % 2];
        }
      }
    }
    std::puts("| level | score against the level below | rating | moves that keep a win or draw |");
    double rating = 0;
    for (int level = 1; level <= MoveOptions::max_level; ++level) {
      if (level > 1) rating += 400 * std::log10(scores[level] / (1 - scores[level]));
      std::printf("| %d | %.0f%% | %.0f | %.1f%% |\n", level, 100 * scores[level], rating,
                  100 - 100.0 * totals[level].errors[0] / totals[level].chances[0]);
    }
    return std::ranges::min(std::span(scores).subspan(2)) >= 0.6 &&
           std::ranges::max(std::span(scores).first(MoveOptions::max_level)) <= 0.8;
  }

  /// Each level against itself, with one seed for each game.
  bool variety() {
    constexpr int opening_plies = 12;
    std::puts("| level | first moves | openings of 12 plies |");
    bool varied = true;
    for (int level = 1; level <= MoveOptions::max_level + 1; ++level) {
      const bool vary = level > MoveOptions::max_level;
      MoveOptions options{.level = std::min(level, MoveOptions::max_level), .vary = vary};
      std::set<int> first_moves;
      std::set<std::vector<int>> openings;
      for (std::size_t game = 0; game < games; ++game) {
        options.seed = (seed - 1) * games + game;
        std::vector<int> moves;
        for (Position position; !position.is_over() && position.ply() < opening_plies;) {
          position.play(moves.emplace_back(choose_move(players_, position, options).column));
        }
        first_moves.insert(moves.front());
        openings.insert(moves);
      }
      std::printf("| %d%s | %zu | %zu |\n", options.level, vary ? ", varied" : "",
                  first_moves.size(), openings.size());
      varied = varied && (level == MoveOptions::max_level ||
                          (2 * openings.size() >= games && (vary || first_moves.size() >= 3)));
    }
    return varied;
  }

  /// Level 10 against every level and against random moves.
  bool perfect() {
    const std::vector<Record> records = each_game([&](std::size_t game) {
      const int other = static_cast<int>(game / 2 % (MoveOptions::max_level + 1));
      return play({}, in_turn({{}, {.level = other}}, game), game);
    });
    int errors = 0;
    std::array<std::array<int, 3>, 2> results{};
    for (std::size_t game = 0; game < games; ++game) {
      errors += records[game].errors[game % 2];
      ++results[game % 2][1 + (game % 2 == 0 ? -records[game].outcome : records[game].outcome)];
    }
    for (const int side : {0, 1}) {
      std::printf("playing %s: %d won, %d drawn, %d lost\n", side == 0 ? "first" : "second",
                  results[side][0], results[side][1], results[side][2]);
    }
    std::printf("results given away: %d\n", errors);
    return errors == 0 && results[0][1] + results[0][2] == 0;
  }

  /// Level 10 from lost positions, with each kind of resistance.
  bool traps() {
    std::mt19937_64 random(seed);
    std::vector<Position> starts;
    while (starts.size() < games) {
      const auto start =
          Position::from_columns(detail::random_game(random, 1, 12, detail::Style::careful));
      const Score score = judge_.solve(start);
      if (score.outcome() == Outcome::loss && score.moves_to_end(start) > 2)
        starts.push_back(start);
    }
    std::puts("| opponent | saved by traps | saved by longest resistance |");
    int lead = 0;
    for (int level = 1; level < MoveOptions::max_level; ++level) {
      const auto saved = [&](Resistance resistance) {
        const std::vector<Record> records = each_game([&](std::size_t game) {
          return play(starts[game], {{{.resistance = resistance}, {.level = level}}}, game);
        });
        return static_cast<int>(
            std::ranges::count_if(records, [](auto& one) { return one.outcome >= 0; }));
      };
      const int by_traps = saved(Resistance::traps);
      const int by_length = saved(Resistance::longest);
      std::printf("| %d | %d | %d |\n", level, by_traps, by_length);
      lead += by_traps - by_length;
    }
    return lead > 0;
  }

  /// Level 10 on begin-hard, without the book, from an empty table for each move.
  bool deadline(const std::string& folder, std::chrono::milliseconds limit, int threads) {
    using Clock = std::chrono::steady_clock;
    Solver solver({.threads = threads, .book = {}});
    std::vector<double> times;
    int kept = 0;
    int proven = 0;
    for (const io::Case& one : io::read_set(folder, "begin-hard")) {
      solver.clear();
      const Clock::time_point start = Clock::now();
      const MoveChoice choice =
          choose_move(solver, one.position, {.limits = {.deadline = start + limit}});
      times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
      kept +=
          (-judge_.solve(one.position.after(choice.column))).outcome() == Score(one.score).outcome()
              ? 1
              : 0;
      proven += choice.proven ? 1 : 0;
    }
    std::ranges::sort(times);
    const double late = times[(99 * times.size() - 1) / 100];
    const auto size = static_cast<double>(times.size());
    std::printf(
        "%zu moves: %.1f%% keep the result, %.1f%% proven; 99%% within %.2f ms, all within %.2f "
        "ms\n",
        times.size(), 100 * kept / size, 100 * proven / size, late, times.back());
    return kept >= 0.9 * size && late <= static_cast<double>(limit.count() + 2);
  }

  /// Level 10 against every level, on both sides, with one thread and an empty table for each game.
  /// Lists the positions in which it took `least` nodes or more.
  bool speed(const Book& book, std::optional<std::uint64_t> least) {
    std::vector<std::vector<TimedMove>> by_game(games);
    detail::parallel_loop_with_bar(
        games, [&](std::size_t game) { by_game[game] = timed_game(book, game); });
    std::vector<double> times;
    std::vector<std::uint64_t> nodes;
    for (const std::vector<TimedMove>& game : by_game) {
      for (const TimedMove& move : game) {
        times.push_back(move.milliseconds);
        nodes.push_back(move.nodes);
        if (least && move.nodes >= *least)
          std::cout << move.before << " # " << move.nodes << " nodes, " << move.milliseconds
                    << " ms\n";
      }
    }
    std::ranges::sort(times);
    std::ranges::sort(nodes);
    const auto quick = static_cast<double>(std::ranges::lower_bound(times, 100) - times.begin());
    const double share = quick / static_cast<double>(times.size());
    const std::size_t late = (99 * times.size() - 1) / 100;
    std::printf("# %zu moves: %.2f%% take under 100 ms of CPU time\n", times.size(), 100 * share);
    std::cout << "# 99% within " << std::lround(times[late]) << " ms and " << nodes[late]
              << " nodes, all within " << std::lround(times.back()) << " ms and " << nodes.back()
              << " nodes\n";
    return share >= 0.99;
  }

  /// The time for 100 puzzles of each sort, each from an empty table on one thread.
  [[nodiscard]] bool puzzles() const {
    constexpr int count = 100;
    std::puts("| kind | wins in | seconds of CPU time |");
    bool quick = true;
    for (const PuzzleKind kind : {PuzzleKind::win, PuzzleKind::save}) {
      for (const std::optional<int> wins_in : {std::optional<int>(), {1}, {2}, {3}, {5}, {8}}) {
        Solver solver({.threads = 1});
        const std::clock_t start = std::clock();
        const auto found = std::ssize(make_puzzles(solver, {count, kind, wins_in, seed}));
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        std::printf("| %s | %s | %.2f |\n", std::string(to_string(kind)).c_str(),
                    wins_in ? std::to_string(*wins_in).c_str() : "any", seconds);
        quick = quick && found == count && (wins_in || seconds < 5);
      }
    }
    return quick;
  }

 private:
  using Players = std::array<MoveOptions, 2>;

  static Players in_turn(std::pair<MoveOptions, MoveOptions> players, std::size_t game) {
    if (game % 2 != 0) std::swap(players.first, players.second);
    return {players.first, players.second};
  }

  /// Of the player who starts the first game, with sides alternating. A draw counts half.
  static double score_of_starter(const std::vector<Record>& records) {
    double halves = 0;
    for (std::size_t game = 0; game < records.size(); ++game) {
      halves += 1 + (game % 2 == 0 ? records[game].outcome : -records[game].outcome);
    }
    return halves / 2 / static_cast<double>(records.size());
  }

  Record play(Position position, Players players, std::size_t game) {
    std::mt19937_64 random = random_for(game);
    Record record;
    int before = static_cast<int>(judge_.solve_weak(position));
    for (std::size_t side = 0; !position.is_over(); side = 1 - side) {
      MoveOptions& player = players[side];
      player.seed = random();
      const ColumnSet legal = position.legal_moves();
      position.play(player.level == random_level
                        ? *std::next(legal.begin(), static_cast<int>(player.seed % legal.size()))
                        : choose_move(players_, position, player).column);
      const int after = -static_cast<int>(judge_.solve_weak(position));
      record.chances[side] += before >= 0 ? 1 : 0;
      record.errors[side] += after < before ? 1 : 0;
      record.outcome = side == 0 ? after : -after;
      before = -after;
    }
    return record;
  }

  /// Level 10's moves. Its opponent has another table, and so does none of its work.
  std::vector<TimedMove> timed_game(const Book& book, std::size_t game) {
    std::mt19937_64 random = random_for(game);
    const int other = 1 + static_cast<int>(game / 2 % MoveOptions::max_level);
    Solver solver({.threads = 1, .book = book});
    std::vector<TimedMove> timed;
    std::vector<int> moves;
    for (Position position; !position.is_over(); position.play(moves.back())) {
      if (moves.size() % 2 != game % 2) {
        moves.push_back(choose_move(players_, position, {.level = other, .seed = random()}).column);
        continue;
      }
      const double start = milliseconds_of_thread();
      const MoveChoice choice = choose_move(solver, position, {.seed = random()});
      timed.push_back({to_string(moves, Rules()), choice.nodes, milliseconds_of_thread() - start});
      moves.push_back(choice.column);
    }
    return timed;
  }

  Solver players_{{.memory_mib = 512, .threads = 1}};
  Solver judge_{{.memory_mib = 512, .threads = 1}};
};

int run(int argc, char** argv) {
  CLI::App app{"Measures the levels. The exit status is 1 if they miss their aim."};
  app.option_defaults()->always_capture_default();
  app.require_subcommand(1)->fallthrough();
  Arena arena;
  bool good = true;
  std::string folder = io::own_sets().string();
  int milliseconds = 10;
  int threads = 1;
  app.add_option("--games", arena.games, "For each pairing")->check(CLI::Range(2, 10'000'000));
  app.add_option("--seed", arena.seed);
  app.add_subcommand("ladder", "Each level scores 60 to 80% against the one below")->callback([&] {
    good = arena.ladder();
  });
  app.add_subcommand("variety", "Half of the seeds give an opening of their own")->callback([&] {
    good = arena.variety();
  });
  app.add_subcommand("perfect", "Level 10 gives no result away")->callback([&] {
    good = arena.perfect();
  });
  app.add_subcommand("traps", "Traps save more games than longest resistance")->callback([&] {
    good = arena.traps();
  });
  app.add_subcommand("puzzles", "100 puzzles of mixed lengths take under 5 s")->callback([&] {
    good = arena.puzzles();
  });
  add_matches(app, arena, good);
  add_accuracy(app, arena, good);
  CLI::App& timed =
      *app.add_subcommand("deadline", "On begin-hard, 99% of moves are on time and 90% good");
  timed.add_option("--sets", folder, "The folder of a set of begin-hard");
  timed.add_option("--ms", milliseconds)->check(CLI::NonNegativeNumber);
  timed.add_option("--threads", threads);
  timed.callback(
      [&] { good = arena.deadline(folder, std::chrono::milliseconds(milliseconds), threads); });
  std::string book = CLAIMEVEN_DATA_DIR "/pocket.book";
  std::optional<std::uint64_t> least;
  CLI::App& speedy = *app.add_subcommand("speed", "99% of level 10's moves take under 100 ms");
  speedy.add_option("--book", book, "Level 10's book");
  speedy.add_option("--least", least, "List the positions in which a move takes so many nodes");
  speedy.callback([&] { good = arena.speed(Book::from_file(book), least); });
  CLI11_PARSE(app, argc, argv);
  return good ? 0 : 1;
}

}  // namespace
}  // namespace claimeven::arena

int main(int argc, char** argv) {
  return claimeven::io::run_program("claimeven-arena", claimeven::arena::run, argc, argv,
                                    /*failure=*/2);
}
