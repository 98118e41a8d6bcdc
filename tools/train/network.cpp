#include "network.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "jobs/parallel_loop.hpp"

namespace claimeven::train {
namespace {

namespace general_model = detail::general_model;

/// One sum in this many may overflow its byte.
constexpr std::size_t sums_per_overflow = 2000;

void randomise(Row& row, float reach, std::mt19937_64& random) {
  for (float& value : row.at) value = reach * (static_cast<float>(random() % 2001) / 1000 - 1);
}

}  // namespace

Evaluation::Evaluation(const Rows& rows, const Example& example) {
  for (int move = 0; move < example.size; ++move) {
    Row sum;
    for (const std::uint16_t row : example.moves[move].rows()) sum.add(rows[row]);
    for (float& unit : sum.at) unit = std::max(unit, 0.0F);
    hidden[move] = sum;
    ratings[move] = sum.dot(rows[example.output_row]);
    if (ratings[move] > ratings[top]) top = move;
  }
}

void Evaluation::pass_back(const Rows& rows, const Example& example, int i, float slope,
                           Rows& gradient) const {
  if (std::abs(slope) < 0.002F) return;
  gradient[example.output_row].add(hidden[i], slope);
  Row back;
  for (int unit = 0; unit < model::width; ++unit) {
    const float passed = slope * rows[example.output_row].at[unit];
    back.at[unit] = hidden[i].at[unit] > 0 ? passed : 0;
  }
  for (const std::uint16_t row : example.moves[i].rows()) gradient[row].add(back);
}

void Parameters::update(const Rows& gradient, float rate, float decay, int step) {
  const float unbias = 1 / (1 - std::pow(0.99F, static_cast<float>(step)));
  for (std::size_t row = 0; row < values.size(); ++row) {
    for (int i = 0; i < model::width; ++i) {
      const float slope = gradient[row].at[i];
      const float mean = mean_[row].at[i] = 0.9F * mean_[row].at[i] + 0.1F * slope;
      const float square = square_[row].at[i] = 0.99F * square_[row].at[i] + 0.01F * slope * slope;
      float& value = values[row].at[i];
      value -= rate * (mean / (std::sqrt(square * unbias) + 0.02F) + decay * value);
    }
  }
}

Network::Network(const Rules& rules, int steps, float learning_rate, std::mt19937_64& random)
    : rows_per_parity_(rules == Rules() ? model::rows_per_player : general_model::rows_per_parity),
      steps_(steps),
      learning_rate_(learning_rate),
      tables_(pattern_tables(rules, rows_per_parity_)),
      own_(std::size_t{2} * rows_per_parity_),
      cells_(8 * tables_.size()) {
  for (const int end : {rows_per_parity_, 2 * rows_per_parity_}) {
    for (int row = end - model::goals; row < end; ++row) randomise(own_.values[row], 0.35F, random);
  }
  for (Row& row : cells_.values) randomise(row, 0.12F, random);
  compose();
}

auto Network::pattern_tables(const Rules& rules, int rows_per_parity) -> std::vector<PatternTable> {
  std::vector<PatternTable> tables;
  for (const int offset : {0, rows_per_parity}) {
    if (rules == Rules()) {
      for (int plane = 0; plane < model::planes; ++plane) {
        const int bits = model::plane_bits(plane);
        for (int column = 0; column < Standard::columns; ++column) {
          tables.push_back({offset + model::first_row_of_plane(plane) + (column << bits), bits});
        }
      }
    } else {
      for (int row = 0; row < general_model::columns.first_row;
           row += 1 << general_model::pattern_bits) {
        tables.push_back({offset + row, general_model::pattern_bits});
      }
    }
  }
  return tables;
}

void Network::learn(const std::function<void(std::size_t, Rows&)>& add_gradient) {
  detail::parallel_loop(batch_parts, 0, [&](std::size_t part) {
    gradients_[part].assign(rows_.size(), {});
    add_gradient(part, gradients_[part]);
  });
  Rows& gradient = gradients_[0];
  for (std::size_t part = 1; part < batch_parts; ++part) {
    for (std::size_t row = 0; row < rows_.size(); ++row) gradient[row].add(gradients_[part][row]);
  }

  const auto done = static_cast<float>(++step_);
  const float rate =
      learning_rate_ * std::min(1.0F, done / 30) * (1 - done / static_cast<float>(steps_));
  own_.update(gradient, rate / 2, 0.1F, step_);
  Rows by_cell(cells_.values.size());
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    Row* const patterns = &gradient[tables_[table].first_row];
    for (unsigned pattern = (1U << tables_[table].bits) - 1; pattern > 0; --pattern) {
      by_cell[8 * table + std::countr_zero(pattern)].add(patterns[pattern]);
      patterns[pattern & (pattern - 1)].add(patterns[pattern]);
    }
  }
  cells_.update(by_cell, rate, 0.01F, step_);
  compose();
}

void Network::compose() {
  rows_.assign(own_.values.size(), {});
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    Row* const patterns = &rows_[tables_[table].first_row];
    for (unsigned pattern = 1; pattern < 1U << tables_[table].bits; ++pattern) {
      patterns[pattern] = patterns[pattern & (pattern - 1)];
      patterns[pattern].add(cells_.values[8 * table + std::countr_zero(pattern)]);
    }
  }
  for (std::size_t row = 0; row < rows_.size(); ++row) rows_[row].add(own_.values[row]);
}

std::vector<std::int8_t> Network::quantise(std::span<const Example> examples) const {
  // The search adds the rows by turns into two halves, and then the halves.
  std::array<std::vector<float>, model::width> sizes;
  for (const Example& example : examples) {
    for (const Example::Move& move : std::span(example.moves).first(example.size)) {
      std::array<Row, 2> halves;
      for (std::size_t i = 0; i < move.size; ++i) halves[i % 2].add(rows_[move.rows()[i]]);
      for (int unit = 0; unit < model::width; ++unit) {
        const float one = halves[0].at[unit];
        const float other = halves[1].at[unit];
        sizes[unit].push_back(std::max({std::abs(one), std::abs(other), one + other, 1e-6F}));
      }
    }
  }
  Row scales;
  for (int unit = 0; unit < model::width; ++unit) {
    std::ranges::sort(sizes[unit], std::greater());
    scales.at[unit] = 127 / sizes[unit].at(sizes[unit].size() / sums_per_overflow);
  }

  std::vector<std::int8_t> bytes;
  for (int row = 0; row < std::ssize(rows_); ++row) {
    const bool is_output = row % rows_per_parity_ >= rows_per_parity_ - model::goals;
    for (int unit = 0; unit < model::width; ++unit) {
      const float scale = is_output ? model::output_unit / scales.at[unit] : scales.at[unit];
      const long value = std::lround(rows_[row].at[unit] * scale);
      bytes.push_back(static_cast<std::int8_t>(std::clamp(value, -127L, 127L)));
    }
  }
  return bytes;
}

}  // namespace claimeven::train
