// The network's inputs and layers, each against a plain reference.

#include "claimeven/detail/network/network.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "claimeven/detail/network/chance.hpp"
#include "claimeven/detail/rules/random_game.hpp"
#include "claimeven/detail/search/kernels.hpp"
#include "claimeven/detail/solver/engines.hpp"

namespace claimeven::detail::network {
namespace {

Inputs inputs_for(const Board& board) {
  return inputs_of(geometry_of(board.rules()), Unchecked::stones(board));
}

/// The layers as docs/network.md gives them, a number at a time.
class PlainLayers {
 public:
  explicit PlainLayers(const std::vector<unsigned char>& weights) : weights_(weights) {}

  Judgement run(const Inputs& inputs) {
    std::vector<Units> columns;
    for (const auto& seen : std::span(inputs.of_column).first(inputs.columns)) {
      Units& units = columns.emplace_back();
      for (int bit = 0; bit < inputs_per_column; ++bit) {
        units.push_back((seen[bit / 8] >> bit % 8) % 2 * unit_one);
      }
    }
    columns = layer(columns, std::vector(columns.size(), bias()));
    for (int block = 0; block < blocks; ++block) {
      const Units whole = totals({quarter_of_sum(columns)}, {bias()})[0];
      const std::vector<Units> near =
          layer(with_neighbours(columns), std::vector(columns.size(), whole));
      const Units start = bias();
      for (Units& units : columns) {
        for (int i = 0; i < width; ++i) units[i] = units[i] * weight_one + start[i];
      }
      columns = layer(near, columns);
    }
    const Units last = layer({quarter_of_sum(columns)}, {bias()})[0];
    Judgement judgement{};
    for (int i = 0; i < width; ++i) {
      judgement.value += last[i] * weight(vectors_ + i);
      for (int column = 0; column < inputs.columns; ++column) {
        judgement.moves[column] += columns[column][i] * weight(vectors_ + width + i);
      }
    }
    return judgement;
  }

 private:
  using Units = std::vector<int>;

  [[nodiscard]] int weight(std::size_t at) const {
    return static_cast<std::int8_t>(weights_.at(at));
  }

  Units bias() {
    Units units;
    for (int i = 0; i < width; ++i) units.push_back(weight(vectors_++) * weight_one);
    return units;
  }

  std::vector<Units> totals(const std::vector<Units>& in, std::vector<Units> sums) {
    for (std::size_t column = 0; column < in.size(); ++column) {
      for (std::size_t input = 0; input < in[column].size(); ++input) {
        for (std::size_t i = 0; i < width; ++i) {
          sums[column][i] +=
              in[column][input] * weight(matrices_ + (input / 4 * width + i) * 4 + input % 4);
        }
      }
    }
    matrices_ += in[0].size() * width;
    return sums;
  }

  std::vector<Units> layer(const std::vector<Units>& in, const std::vector<Units>& start) {
    std::vector<Units> out = totals(in, start);
    for (Units& units : out) {
      for (int& unit : units) unit = std::clamp((unit + weight_one / 2) / weight_one, 0, 127);
    }
    return out;
  }

  static Units quarter_of_sum(const std::vector<Units>& columns) {
    Units sums(width, 2);
    for (const Units& units : columns)
      std::ranges::transform(sums, units, sums.begin(), std::plus());
    for (int& sum : sums) sum = std::min(sum / 4, 127);
    return sums;
  }

  static std::vector<Units> with_neighbours(std::vector<Units> columns) {
    columns.insert(columns.begin(), Units(width));
    columns.emplace_back(width);
    std::vector<Units> joined(columns.size() - 2);
    for (std::size_t i = 0; i < 3 * joined.size(); ++i) {
      std::ranges::copy(columns[i / 3 + i % 3], std::back_inserter(joined[i / 3]));
    }
    return joined;
  }

  const std::vector<unsigned char>& weights_;
  std::size_t matrices_ = 0;
  std::size_t vectors_ = matrix_bytes;
};

TEST(Network, TheEmbeddedWeightsFitTheLayout) {
  EXPECT_EQ(network_weights_size, bytes);
  EXPECT_LE(bytes, 1'000'000U);
}

TEST(Network, EachInstructionSetGivesTheNumbersOfThePlainLayers) {
  std::mt19937_64 random(26);
  for (int columns = 4; columns <= Rules::max_columns; ++columns) {
    // Random weights of the whole range drive many units to their greatest.
    std::vector<unsigned char> weights(network_weights, network_weights + bytes);
    if (columns % 2 == 0)
      std::ranges::generate(weights, [&] { return static_cast<unsigned char>(random()); });
    const Rules rules(columns, 6);
    const Inputs inputs = inputs_for(
        Board::from_columns(random_game(random, 0, 12, Style::careful, Board(rules)), rules));
    const Judgement expected = PlainLayers(weights).run(inputs);
    for (const InstructionSet set : {InstructionSet::portable, InstructionSet::avx2,
                                     InstructionSet::avx512, InstructionSet::neon}) {
      if (!is_supported(set)) continue;
      EXPECT_EQ(kernels_for(set)->layers(weights.data(), inputs), expected)
          << to_string(set) << ' ' << columns;
    }
  }
}

/// Whether an open line of `player` in this direction passes through the cell, and lacks so many.
bool lies_in_line(const Board& board, Player player, Cell cell, Cell step, int lacking) {
  const Rules& rules = board.rules();
  for (int before = 0; before < rules.connect(); ++before) {
    int empty = 0;
    int own = 0;
    for (int i = -before; i < rules.connect() - before; ++i) {
      const Cell at{cell.column + i * step.column, cell.row + i * step.row};
      if (at.column < 0 || at.column >= rules.columns() || at.row < 0 || at.row >= rules.rows())
        break;
      empty += board.at(at) ? 0 : 1;
      own += board.at(at) == player ? 1 : 0;
    }
    if (empty == lacking && own + empty == rules.connect()) return true;
  }
  return false;
}

TEST(Network, ThePlanesOfLinesAgreeWithCountingCells) {
  constexpr std::array<Cell, 4> steps{{{1, 0}, {1, -1}, {1, 1}, {0, 1}}};
  std::mt19937_64 random(27);
  for (const Rules rules : {Rules(),
                            {8, 7},
                            {9, 7},
                            {8, 8},
                            {16, 5},
                            {4, 15},
                            {6, 10},
                            {9, 6, 5},
                            {8, 7, 6},
                            {7, 5, 3}}) {
    for (int game = 0; game < 4; ++game) {
      const Board board = Board::from_columns(
          random_game(random, 2, 5 * rules.connect() - 10, Style::careful, Board(rules)), rules);
      int lowest = rules.rows();
      for (const int column : board.legal_moves()) lowest = std::min(lowest, board.height(column));
      const Inputs inputs = inputs_for(board);
      for (int column = 0; column < rules.columns(); ++column) {
        for (int kind = 0; kind < 14; ++kind) {
          const Player player = kind < 7 ? board.to_move() : opponent(board.to_move());
          unsigned expected = 0;
          for (int row = board.height(column); row < rules.rows(); ++row) {
            const int bit = row - lowest + (rules.rows() - lowest) % 2;
            if (lies_in_line(board, player, {column, row}, steps[kind % 7 % 4], 2 + kind % 7 / 4)) {
              expected |= 1U << (bit < 8 ? bit : 6 + bit % 2);
            }
          }
          EXPECT_EQ(inputs.of_column[column][kind / 7 * 13 + 2 + kind % 7], expected)
              << board << column << ' ' << kind;
        }
      }
    }
  }
}

TEST(Network, ChancesFollowTheLogisticCurve) {
  for (int log_odds = -7 * output_one; log_odds <= 7 * output_one; log_odds += 97) {
    const double truth = 1 / (1 + std::exp(-static_cast<double>(log_odds) / output_one));
    EXPECT_NEAR(static_cast<double>(chance_of(log_odds)) / certain, truth, 1e-4);
    EXPECT_NEAR(log_odds_of(chance_of(log_odds)), log_odds, output_one / 40.0);
  }
  EXPECT_EQ(chance_of(96 * 127 * 128), certain);
  EXPECT_EQ(chance_of(-96 * 127 * 128), 0);
}

}  // namespace
}  // namespace claimeven::detail::network
