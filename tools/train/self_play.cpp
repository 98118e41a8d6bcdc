#include "self_play.hpp"

#include <cmath>
#include <memory>

#include "claimeven/detail/rules/random_game.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "network.hpp"

namespace claimeven::train {
namespace {

using namespace detail;

constexpr int games_per_part = 128;

/// One move in this many is drawn at random, as only a move that is played gets a label.
constexpr unsigned moves_per_experiment = 7;

/// The share of a move's label that comes from the rest of the game, and not from the next rating.
constexpr float trace_decay = 0.7F;

/// From so many empty cells down, a search of so many nodes may end the game.
constexpr int solved_empties = 22;
constexpr std::uint64_t solving_nodes = 300;

float chance_of(float rating) { return 1 / (1 + std::exp(-rating)); }

/// Plays one part of each batch.
class Learner {
 public:
  Learner(const std::vector<Rules>& boards, std::uint64_t seed) : random_(seed) {
    for (const Rules& rules : boards) engines_.push_back(make_engine(rules, 64 << 10));
  }

  /// Temporal differences: a move is worth what the opponent's best answer leaves of the win.
  void learn_from_game(const Rows& rows, Rows& gradient) {
    float outcome = play(rows);
    for (; !turns_.empty(); turns_.pop_back()) {
      const Turn& turn = turns_.back();
      const Evaluation& evaluation = turn.evaluation;
      const float label = 1 - outcome;
      const float error = chance_of(evaluation.ratings[turn.move]) - label;
      evaluation.pass_back(rows, turn.example, turn.move, error, gradient);
      squared_errors_ += error * error;
      ++moves_;
      const float best = chance_of(evaluation.ratings[evaluation.top]);
      outcome = turn.move == evaluation.top ? std::lerp(best, label, trace_decay) : best;
    }
  }

  /// Adds the positions of a game.
  void collect(const Rows& rows, std::vector<Example>& examples) {
    play(rows);
    for (const Turn& turn : turns_) examples.push_back(turn.example);
  }

  /// The mean since the last call.
  double take_squared_error() {
    return std::exchange(squared_errors_, 0) / std::max(1.0, std::exchange(moves_, 0));
  }

 private:
  struct Turn {
    Turn(const Rows& rows, const Board& board)
        : example(describe(board.rules(), Unchecked::stones(board), model::judge_target)),
          evaluation(rows, example),
          move(evaluation.top) {}

    Example example;
    Evaluation evaluation;
    int move;
  };

  /// Fills turns_, and gives the outcome for the side to move after them: 0, 1/2 or 1.
  float play(const Rows& rows) {
    Engine& engine = *engines_[random_() % engines_.size()];
    const Rules& rules = engine.rules();
    Board board = Board::from_columns(
        random_game(random_, 0, rules.cells() / 6, Style::careful, Board(rules)), rules);
    turns_.clear();
    for (;;) {
      const bool late = rules.cells() - board.ply() <= solved_empties;
      Prover prover(engine, {.limits = {.nodes = late ? solving_nodes : 0}});
      if (Driver driver(prover, board); driver.solve(true)) {
        return driver.range().lower > 0 ? 1 : (driver.range().upper < 0 ? 0 : 0.5F);
      }
      Turn& turn = turns_.emplace_back(rows, board);
      if (random_() % moves_per_experiment == 0) {
        turn.move = static_cast<int>(random_() % turn.example.size);
      }
      board.play(turn.example.moves[turn.move].column);
    }
  }

  std::mt19937_64 random_;
  std::vector<std::unique_ptr<Engine>> engines_;
  std::vector<Turn> turns_;
  double squared_errors_ = 0;
  double moves_ = 0;
};

}  // namespace

std::vector<std::int8_t> learn_by_self_play(const SelfPlayOptions& options, std::ostream& log) {
  std::mt19937_64 random(options.seed);
  const int steps = std::max(1, options.games / (games_per_part * int{Network::batch_parts}));
  Network network(options.boards.at(0), steps, options.learning_rate, random);
  std::vector<Learner> learners;
  while (learners.size() < Network::batch_parts) learners.emplace_back(options.boards, random());

  for (int step = 1; step <= steps; ++step) {
    network.learn([&](std::size_t part, Rows& gradient) {
      for (int game = 0; game < games_per_part; ++game) {
        learners[part].learn_from_game(network.rows(), gradient);
      }
    });
    if (step * 10 % steps < 10) {
      log << "step " << step << ": squared error " << learners[0].take_squared_error() << '\n';
    }
  }
  std::vector<Example> examples;
  while (examples.size() < 20'000) learners[0].collect(network.rows(), examples);
  return network.quantise(examples);
}

}  // namespace claimeven::train
